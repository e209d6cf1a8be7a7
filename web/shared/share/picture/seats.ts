import type { PosterSeat, PosterSeats } from "../poster.ts";
import { type Pen, pictureSize, type TextStyle } from "./pen.ts";

const gap = 8;
const card = { width: (pictureSize.inner - gap) / 2, height: 54 };

function drawSeat(pen: Pen, seat: PosterSeat, wonMark: string, x: number, y: number): void {
  const { day } = pen;
  const [left, right] = [x + 48, x + card.width - 10];
  pen.box(x, y, card.width, card.height, 10, day.colour("surface"));
  pen.chip(seat, x + 10, y + card.height / 2, 30, day);

  const mark: TextStyle = { size: 11, colour: day.colour("warning"), bold: true, align: "right" };
  const taken = seat.won ? pen.widthOf(wonMark, mark) + 14 : 0;
  if (seat.won) {
    pen.box(right - taken + 4, y + 9, taken - 4, 18, 9, day.colour("warning-soft"));
    pen.text(wonMark, right - 5, y + 18.5, mark);
  }
  const tone = day.tone(seat.tone).strong;
  const name: TextStyle = { size: 15, colour: seat.name ? day.colour("text") : tone, bold: true };
  const isAlone = seat.notes.length === 0 && !(seat.name && seat.role);
  pen.text(
    seat.name || seat.role,
    left,
    y + (isAlone ? card.height / 2 : 18),
    name,
    right - left - taken,
  );

  const role: TextStyle = { size: 12, colour: tone, bold: true };
  const after =
    seat.name && seat.role
      ? left + pen.text(seat.role, left, y + 38, role, right - left) + 6
      : left;
  const note: TextStyle = { size: 12, colour: day.colour("text-soft") };
  if (right - after > 24) pen.text(seat.notes.join(" · "), after, y + 38, note, right - after);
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
  for (const [index, seat] of seats.entries()) {
    const x = pictureSize.margin + (index < rows ? 0 : card.width + gap);
    drawSeat(pen, seat, won, x, top + (index % rows) * (card.height + gap));
  }
  return top + rows * (card.height + gap) - gap;
}
