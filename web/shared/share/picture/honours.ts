import type { PosterHonour, PosterSeal } from "../poster.ts";
import { type Pen, pictureSize, type TextStyle } from "./pen.ts";
import { drawFace } from "./portraits.ts";

const { margin, inner } = pictureSize;
const gap = 8;
const soft = "#c3c6dd";
const glass = "rgba(255, 255, 255, 0.08)";
const sealColours = { first: "seal", second: "seal-second", blame: "seal-blame" };

/** Stamped a little askew. `x` is the left edge and `y` the middle. Gives its width. */
export function drawSeal(
  pen: Pen,
  { kind, text, brush }: PosterSeal & { brush?: boolean },
  x: number,
  y: number,
  height: number,
): number {
  const { context } = pen;
  const size = height * (brush ? 0.66 : 0.56);
  const type: TextStyle = { size, colour: "#fff", bold: true, brush, align: "center" };
  const width = pen.widthOf(text, type) + height * 0.5;
  const inset = height / 10;
  context.save();
  context.translate(x + width / 2, y);
  context.rotate(-0.07);
  pen.box(-width / 2, -height / 2, width, height, height / 7, pen.day.colour(sealColours[kind]));
  context.strokeStyle = "rgba(255, 255, 255, 0.55)";
  context.lineWidth = height / 28;
  context.strokeRect(inset - width / 2, inset - height / 2, width - 2 * inset, height - 2 * inset);
  pen.text(text, 0, 0.5, type);
  context.restore();
  return width;
}

function drawFirst(pen: Pen, honour: PosterHonour, top: number): number {
  const { seal, player, about, reason, points = "" } = honour;
  const gold = pen.night.colour("gold");
  const [left, right] = [margin + 134, margin + inner - 16];
  pen.box(margin + 12, top + 14, 108, 108, 54, pen.night.colour("medal-1"));
  drawFace(pen, player, margin + 16, top + 68, 100);
  drawSeal(pen, seal, left, top + 28, 26);
  const figure: TextStyle = { size: 34, colour: gold, bold: true, align: "right" };
  const taken = pen.text(points, right, top + 60, figure) + 10;
  pen.text(
    player.name,
    left,
    top + 62,
    { size: 28, colour: gold, bold: true },
    right - left - taken,
  );
  const text = pen.night.colour("text");
  pen.text(about, left, top + 91, { size: 14, colour: text, bold: true }, right - left);
  const words = pen.paragraph(reason, left, top + 103, { size: 13, colour: soft }, right - left);
  const foot = Math.max(words + 12, top + 136);
  pen.under(margin, top, inner, foot - top, 14, glass);
  return foot;
}

/** Gives the foot of its words. */
function drawOther(pen: Pen, honour: PosterHonour, x: number, top: number, width: number): number {
  const { seal, player, about, reason, points = "" } = honour;
  const [left, right] = [x + 62, x + width - 10];
  drawFace(pen, player, x + 10, top + 32, 44);
  const after = left + drawSeal(pen, seal, left, top + 22, 19) + 6;
  const name = { size: 16, colour: pen.night.colour("text"), bold: true };
  const taken = pen.text(points, right, top + 22, { ...name, align: "right" }) + 4;
  pen.text(player.name, after, top + 22, name, right - after - taken);
  pen.text(about, left, top + 44, { size: 12, colour: soft }, right - left);
  return pen.paragraph(reason, x + 10, top + 60, { size: 12, colour: soft }, width - 20);
}

/** The first honour is large, and the others stand side by side below it. Gives their foot. */
export function drawHonours(pen: Pen, honours: readonly PosterHonour[], above: number): number {
  const first = honours.find(({ seal }) => seal.kind === "first");
  const others = honours.filter((honour) => honour !== first);
  const foot = first ? drawFirst(pen, first, above + gap) : above;
  if (others.length === 0) return foot;
  const top = foot + gap;
  const width = (inner + gap) / others.length - gap;
  const leftOf = (place: number): number => margin + place * (width + gap);
  const feet = others.map((honour, place) => drawOther(pen, honour, leftOf(place), top, width));
  const height = Math.max(...feet) + 8 - top;
  for (const place of others.keys()) pen.under(leftOf(place), top, width, height, 12, glass);
  return top + height;
}
