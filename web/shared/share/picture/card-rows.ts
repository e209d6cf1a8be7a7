import type { PosterCard } from "../card.ts";
import { cardColours } from "./card-sky.ts";
import { drawEmblem } from "./emblem.ts";
import { type Pen, pictureSize, type TextStyle } from "./pen.ts";
import { drawFace } from "./portraits.ts";

// Each row is centred, and gives its foot. One with nothing to show takes no room.

const middle = pictureSize.width / 2;
const room = 416;
const { text, soft, gold, onGold, panel } = cardColours;
const label: TextStyle = { size: 13, colour: soft, align: "center" };

/** The middle of one of `count` places, each `step` wide. */
function centreOf(index: number, count: number, step: number): number {
  return middle + (index - (count - 1) / 2) * step;
}

export function drawTitles(pen: Pen, { titles }: PosterCard, top: number): number {
  for (const [index, { rank, place, where }] of titles.entries()) {
    const y = top + 18 + index * 34;
    const big = { size: 26, colour: pen.night.colour(`medal-${rank}`), brush: true };
    const small = { size: 14, colour: text };
    const lead = 34 + pen.widthOf(place, big) + 10;
    const left = middle - Math.min(lead + pen.widthOf(where, small), room) / 2;
    drawEmblem(pen, "win", left, y, 26, big.colour);
    pen.text(place, left + 34, y, big);
    pen.text(where, left + lead, y + 1, small, room - lead);
  }
  return top + titles.length * 34;
}

export function drawFigures(pen: Pen, { figures }: PosterCard, top: number): number {
  if (figures.length === 0) return top;
  const step = (room - 8) / figures.length;
  pen.box(middle - room / 2, top + 10, room, 88, 14, panel);
  for (const [index, figure] of figures.entries()) {
    const x = centreOf(index, figures.length, step);
    const type = { ...label, size: index === 0 ? 34 : 28, bold: true };
    const size = type.size * Math.min(1, (step - 10) / pen.widthOf(figure.value, type));
    pen.text(figure.value, x, top + 45, { ...type, size, colour: index === 0 ? gold : text }, step);
    pen.text(figure.label, x, top + 77, { ...label, size: 12 }, step - 2);
  }
  return top + 98;
}

export function drawSeals(pen: Pen, { seals }: PosterCard, top: number): number {
  const { context } = pen;
  const y = top + 36;
  for (const [index, { kind, name, count }] of seals.entries()) {
    const x = centreOf(index, seals.length, 150);
    context.save();
    context.translate(x - 26, y);
    context.rotate(-0.08);
    pen.box(-33, -18, 66, 36, 5, pen.night.colour(kind === "first" ? "seal" : "seal-second"));
    context.lineWidth = 1;
    context.strokeStyle = "#fff9";
    context.strokeRect(-29, -14, 58, 28);
    pen.text(name, 0, 1, { ...label, size: 19, colour: text, bold: true }, 56);
    context.restore();
    pen.text(`×${count}`, x + 16, y + 1, { size: 26, colour: text, bold: true });
  }
  return seals.length > 0 ? top + 56 : top;
}

function drawHeading(pen: Pen, title: string, top: number): number {
  const y = top + 28;
  const gap = pen.text(title, middle, y, label) / 2 + 12;
  for (const left of [middle - room / 2, middle + gap]) {
    pen.box(left, y, room / 2 - gap, 1, 0, "#ffffff26");
  }
  return y + 18;
}

export function drawBest(pen: Pen, { best: { title, items } }: PosterCard, top: number): number {
  if (items.length === 0) return top;
  const y = drawHeading(pen, title, top);
  const step = room / 3;
  for (const [index, { name, note, emblem, player }] of items.entries()) {
    const x = centreOf(index, items.length, step);
    if (player) drawFace(pen, player, x - 28, y + 28, 56);
    if (emblem) drawEmblem(pen, emblem, x - 28, y + 28, 56, gold);
    pen.text(name, x, y + 74, { ...label, size: 17, colour: text, bold: true }, step - 6);
    pen.text(note, x, y + 95, label, step - 6);
  }
  return y + 102;
}

export function drawForm(pen: Pen, { form: { title, results } }: PosterCard, top: number): number {
  if (results.length === 0) return top;
  const y = drawHeading(pen, title, top);
  for (const [index, { mark, won }] of results.entries()) {
    const x = centreOf(index, results.length, 42);
    pen.box(x - 18, y, 36, 36, 8, won ? gold : panel);
    pen.text(mark, x, y + 19, { ...label, size: 16, colour: won ? onGold : soft, bold: true }, 36);
  }
  return y + 36;
}
