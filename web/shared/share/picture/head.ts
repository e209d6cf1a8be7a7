import type { Poster } from "../poster.ts";
import { drawEmblem } from "./emblem.ts";
import { drawHonours, drawSeal } from "./honours.ts";
import { type Pen, pictureSize } from "./pen.ts";

const { width, margin, inner } = pictureSize;

/** Each star's place across and down, and its radius. They keep to the right of the words. */
const stars = [
  [286, 16, 1],
  [352, 44, 1.3],
  [392, 14, 0.9],
  [458, 88, 1.4],
  [418, 126, 1],
  [372, 158, 1.2],
  [464, 170, 0.9],
] as const;

/** Under what has been drawn, and so from the front to the back. */
function drawSky(pen: Pen, height: number): void {
  const { context, night } = pen;
  pen.under(0, height - 3, width, 3, 0, night.colour("medal-1"));
  for (const [x, y, radius] of stars.filter(([, down]) => down < height - 8)) {
    pen.under(x, y, radius * 2, radius * 2, radius, "rgba(255, 255, 255, 0.7)");
  }
  const glow = context.createRadialGradient(width, 0, 20, width, 0, 440);
  glow.addColorStop(0, "#3d46a6");
  glow.addColorStop(1, night.colour("night"));
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = glow;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = "source-over";
}

function drawVerdict(pen: Pen, verdict: NonNullable<Poster["verdict"]>, top: number): number {
  const { strong, soft } = pen.night.tone(verdict.tone);
  if (!verdict.victory) {
    const type = { size: 18, colour: strong, bold: true };
    const taken = pen.text(verdict.text, margin + 16, top + 30.5, type, inner - 32);
    pen.under(margin, top + 12, taken + 32, 36, 18, soft);
    return top + 48;
  }
  const room = inner - 66;
  const large = { size: 52, colour: strong, brush: true };
  const size = Math.floor(large.size * Math.min(1, room / pen.widthOf(verdict.text, large)));
  drawEmblem(pen, "win", margin, top + 44, 54, pen.night.colour("gold"));
  pen.text(verdict.text, margin + 66, top + 44, { ...large, size }, room + 8);
  return top + 76;
}

/** The night sky, with what the picture is of. Gives its foot. */
export function drawHead(pen: Pen, poster: Poster, club: string): number {
  const { title, subtitle, verdict, honours = [] } = poster;
  const { night } = pen;
  const gold = night.colour("gold");
  pen.box(margin, 26, 3, 14, 1.5, gold);
  pen.text(club, margin + 10, 33.5, { size: 14, colour: gold, bold: true }, inner - 80);
  drawSeal(pen, { kind: "first", text: "复盘", brush: true }, width - margin - 50, 33, 28);
  let y = pen.paragraph(title, margin, 50, { size: 24, colour: night.colour("text"), bold: true });
  y = pen.paragraph(subtitle, margin, y, { size: 14, colour: "#c3c6dd" });
  if (verdict) y = drawVerdict(pen, verdict, y);
  y = drawHonours(pen, honours, y) + 22;
  drawSky(pen, y);
  return y;
}
