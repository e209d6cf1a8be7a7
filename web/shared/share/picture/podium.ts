import { onPodium } from "../../people/leader.ts";
import type { RankingRow } from "../poster.ts";
import { type Pen, pictureSize, type TextStyle } from "./pen.ts";
import { drawCrest, drawFace } from "./portraits.ts";

const { margin, inner, width } = pictureSize;
const height = 246;
const stepWidth = 128;
/** From the middle, in the table's order. */
const offsets = [0, -136, 136];
const stepHeights = [96, 80, 68];

export function drawHolder(pen: Pen, row: RankingRow, x: number, y: number, side: number): void {
  if (row.player) drawFace(pen, row.player, x, y, side);
  else if (row.team) drawCrest(pen, row.team, x, y, side);
}

/** A place around its middle: the first three are medals. */
export function drawRank(pen: Pen, rank: number | null, x: number, y: number): void {
  const hasMedal = rank !== null && rank <= 3;
  if (hasMedal) pen.box(x - 12, y - 12, 24, 24, 12, pen.day.colour(`medal-${rank}`));
  const colour = pen.day.colour(hasMedal ? "on-medal" : "text-soft");
  pen.text(String(rank ?? "–"), x, y + 0.5, { size: 13, colour, bold: true, align: "center" });
}

function drawSky(pen: Pen, top: number): void {
  const { context } = pen;
  pen.box(margin, top, inner, height, 12, pen.night.colour("night"));
  const glow = context.createRadialGradient(width / 2, top + 60, 10, width / 2, top + 60, 240);
  glow.addColorStop(0, "rgba(85, 96, 216, 0.6)");
  glow.addColorStop(1, "rgba(85, 96, 216, 0)");
  context.fillStyle = glow;
  context.fill();
}

function drawStep(pen: Pen, row: RankingRow, x: number, foot: number): void {
  const { night } = pen;
  const isFirst = row.rank === 1;
  const medal = night.colour(`medal-${row.rank}`);
  const top = foot - (stepHeights[(row.rank ?? 1) - 1] ?? 0);
  const left = x - stepWidth / 2;
  pen.box(left, top, stepWidth, foot - top, 0, "rgba(255, 255, 255, 0.1)");
  pen.box(left, top - 2, stepWidth, 5, 2, row.team ? pen.portraits.colourOf(row.team) : medal);

  const type: TextStyle = { size: 16, colour: night.colour("text"), bold: true, align: "center" };
  const figure = isFirst ? { size: 28, colour: night.colour("gold") } : { size: 21 };
  pen.text(row.figures.at(-1) ?? "", x, top + (isFirst ? 27 : 21), { ...type, ...figure });
  drawRank(pen, row.rank, x, top + (isFirst ? 62 : 48));

  const team = row.player && row.team?.name;
  const soft: TextStyle = { size: 12, colour: night.colour("medal-2"), align: "center" };
  if (team) pen.text(team, x, top - 16, soft, stepWidth);
  const nameLine = top - (team ? 35 : 20);
  pen.text(row.name, x, nameLine, type, stepWidth);

  const side = isFirst ? 76 : 58;
  const y = nameLine - 19 - side / 2;
  const ring = side + 6;
  if (row.player) pen.box(x - ring / 2, y - ring / 2, ring, ring, ring / 2, medal);
  drawHolder(pen, row, x - side / 2, y, side);
}

/** Gives its foot, which is `top` if ties leave nobody on it. */
export function drawPodium(pen: Pen, rows: readonly RankingRow[], top: number): number {
  const shown = onPodium(rows);
  if (shown.length === 0) return top;
  drawSky(pen, top);
  for (const [index, row] of shown.entries()) {
    drawStep(pen, row, width / 2 + (offsets[index] ?? 0), top + height);
  }
  return top + height + 8;
}
