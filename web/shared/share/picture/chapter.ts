import type { BallotGroup, PosterChapter } from "../poster.ts";
import type { Palette } from "./palette.ts";
import { type Pen, pictureSize } from "./pen.ts";

const padding = 14;
const left = pictureSize.margin + padding;
const room = pictureSize.inner - 2 * padding;
const chip = { side: 22, step: 26 };
const votersLeft = left + 108;
const perRow = Math.floor((left + room - votersLeft) / chip.step);

function drawBallots(pen: Pen, ballots: BallotGroup, top: number, palette: Palette): number {
  const { target, label, voters } = ballots;
  const middle = top + chip.step / 2;
  const soft = { size: 13, colour: palette.colour("text-soft") };
  if (target) {
    pen.chip(target, left, middle, chip.side, palette);
    pen.text(
      label,
      left + 28,
      middle,
      { size: 13, colour: palette.colour("text"), bold: true },
      64,
    );
    pen.text("←", votersLeft - 17, middle, soft);
  } else {
    pen.text(label, left, middle, soft, 100);
  }
  for (const [index, voter] of voters.entries()) {
    const [column, row] = [index % perRow, Math.floor(index / perRow)];
    pen.chip(voter, votersLeft + column * chip.step, middle + row * chip.step, chip.side, palette);
  }
  return top + Math.max(1, Math.ceil(voters.length / perRow)) * chip.step;
}

/** A night looks like night. Gives its foot. */
export function drawChapter(pen: Pen, { title, night, lines }: PosterChapter, top: number): number {
  const palette = night ? pen.night : pen.day;
  const heading = { size: 15, colour: palette.colour("accent"), bold: true };
  let y = pen.paragraph(title, left, top + 10, heading, room) + 2;
  for (const { text, vote } of lines) {
    if (!vote) {
      y = pen.paragraph(text, left, y, { size: 14, colour: palette.colour("text") }, room);
      continue;
    }
    const name = { size: 12, colour: palette.colour("text-soft"), bold: true };
    y = pen.paragraph(vote.name, left, y + 4, name, room) + 2;
    y = vote.piles.reduce((foot, ballots) => drawBallots(pen, ballots, foot, palette), y) + 4;
  }
  pen.under(
    pictureSize.margin,
    top,
    pictureSize.inner,
    y + 10 - top,
    10,
    palette.colour("surface"),
  );
  return y + 10;
}
