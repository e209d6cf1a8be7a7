import type { PosterSeat, PosterSeats } from "../poster.ts";
import { drawEmblem } from "./emblem.ts";
import { drawSeal } from "./honours.ts";
import { type Pen, pictureSize, type TextStyle } from "./pen.ts";
import { drawCrest, drawFace } from "./portraits.ts";

const gap = 6;
const width = (pictureSize.inner - gap) / 2;
const leading = 18;

interface Place {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

/** The points, or else a winner's mark. Gives the width that it takes. */
function drawScore(
  pen: Pen,
  { points, won }: PosterSeat,
  mark: string,
  x: number,
  y: number,
): number {
  const colour = pen.day.colour(won ? "gold" : "text-soft");
  const text = points ?? (won ? mark : "");
  const type: TextStyle = { size: points ? 20 : 13, colour, bold: true, align: "right" };
  return pen.text(text, x, y, type) + 4;
}

/** Under the points that it explains. Gives the width that it takes. */
function drawPenalty(pen: Pen, { penalty }: PosterSeat, right: number, y: number): number {
  if (!penalty) return 0;
  const colour = pen.day.colour("danger");
  return pen.text(penalty, right, y, { size: 11, colour, bold: true, align: "right" }) + 4;
}

function drawRole(pen: Pen, seat: PosterSeat, left: number, right: number, y: number): void {
  const tone = pen.day.tone(seat.tone).strong;
  let x = left;
  if (seat.emblem) {
    drawEmblem(pen, seat.emblem, x, y, 15, tone);
    x += 18;
  }
  if (seat.role)
    x += pen.text(seat.role, x, y, { size: 12, colour: tone, bold: true }, right - x) + 5;
  const note: TextStyle = { size: 11, colour: pen.day.colour("text-soft") };
  if (!seat.team && right - x > 24) pen.text(seat.notes.join(" · "), x, y, note, right - x);
}

function drawSeat(pen: Pen, seat: PosterSeat, wonMark: string, { x, y, height }: Place): void {
  const { day } = pen;
  const { name, role, notes, player, team, seal } = seat;
  const [left, right, middle] = [x + 58, x + width - 9, y + height / 2];
  pen.box(x, y, width, height, 10, day.colour("surface"));
  if (team) pen.box(x, y + 10, 3, height - 20, 1.5, pen.portraits.colourOf(team));
  if (name) {
    drawFace(pen, player ?? { name }, x + 11, middle - 1, 40);
    pen.chip(seat, x + 6, middle + 14, 18, day);
  } else {
    pen.chip(seat, x + 14, middle, 32, day);
  }

  const lines = [name, role || notes.length > 0, team].filter(Boolean).length;
  let line = middle - ((lines - 1) * leading) / 2;
  const end = right - drawScore(pen, seat, wonMark, right, name ? line : middle);
  if (name) {
    const type: TextStyle = { size: 15, colour: day.colour("text"), bold: true };
    const taken = pen.text(name, left, line - 1, type, end - left - (seal ? 38 : 0));
    if (seal) drawSeal(pen, seal, left + taken + 4, line - 1, 16);
    line += leading;
  }
  if (role || notes.length > 0) {
    const edge = name ? right : end;
    drawRole(pen, seat, left, edge - drawPenalty(pen, seat, edge, line + 1), line + 1);
    line += leading;
  }
  if (!team) return;
  drawCrest(pen, team, left, line, 14);
  const small = { size: 11, colour: day.colour("text-soft") };
  const taken = pen.text(team.name, left + 18, line + 0.5, small, right - left - 18);
  // Beside a long name, the first notes say more than all of them cut short.
  const fitting = notes
    .map((_, last) => notes.slice(0, last + 1).join(" · "))
    .findLast((text) => pen.widthOf(text, small) < right - left - taken - 24);
  if (fitting) pen.text(fitting, right, line + 0.5, { ...small, align: "right" });
}

/** In the table's two columns. Gives their foot. */
export function drawSeats(
  pen: Pen,
  { title = "", seats, won }: PosterSeats,
  above: number,
): number {
  const heading = { size: 15, colour: pen.day.colour("accent"), bold: true };
  const top = pen.paragraph(title, pictureSize.margin, above, heading) + (title ? 6 : 0);
  const rows = Math.ceil(seats.length / 2);
  const height = seats.some(({ team }) => team) ? 66 : 54;
  for (const [index, seat] of seats.entries()) {
    const x = pictureSize.margin + (index < rows ? 0 : width + gap);
    drawSeat(pen, seat, won, { x, y: top + (index % rows) * (height + gap), height });
  }
  return top + rows * (height + gap) - gap;
}
