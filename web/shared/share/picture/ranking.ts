import type { PosterRanking, RankingRow } from "../poster.ts";
import { type Pen, pictureSize, type TextStyle } from "./pen.ts";
import { drawHolder, drawPodium, drawRank } from "./podium.ts";

const { margin, inner } = pictureSize;
const rowHeight = 38;
const portraitSide = 28;

function drawWho(pen: Pen, row: RankingRow, y: number, right: number): void {
  if (row.team) pen.box(margin, y - 13, 4, 26, 2, pen.portraits.colourOf(row.team));
  drawRank(pen, row.rank, margin + 24, y);
  drawHolder(pen, row, margin + 44, y, portraitSide);
  const left = margin + 44 + (row.player || row.team ? portraitSide + 8 : 0);
  const room = right - left;
  const type = { size: 15, colour: pen.day.colour("text"), bold: true };
  const taken = pen.text(row.name, left, y, type, room) + 6;
  const soft = { size: 12, colour: pen.day.colour("text-soft") };
  if (row.note && room - taken > 24) pen.text(row.note, left + taken, y + 1, soft, room - taken);
}

function drawTable(pen: Pen, { title, heads, rows }: PosterRanking, top: number): number {
  const { day } = pen;
  const head: TextStyle = { size: 12, colour: day.colour("text-soft"), align: "right" };
  const typeOf = (column: number): TextStyle => {
    if (column < heads.length - 1) return { ...head, size: 14 };
    return { ...head, size: 17, colour: day.colour("gold"), bold: true };
  };
  const widths = heads.map((name, column) => {
    const cells = rows.map(({ figures }) => pen.widthOf(figures[column] ?? "", typeOf(column)));
    return Math.max(pen.widthOf(name, head), ...cells) + 16;
  });
  const rightOf = (column: number): number => {
    const after = widths.slice(column + 1).reduce((sum, width) => sum + width, 0);
    return margin + inner - 14 - after;
  };

  const heading = { size: 15, colour: day.colour("accent"), bold: true };
  if (title) pen.text(title, margin + 14, top + 20, heading, rightOf(-1) - margin - 14);
  for (const [column, name] of heads.entries()) pen.text(name, rightOf(column), top + 20, head);
  for (const [index, row] of rows.entries()) {
    const y = top + rowHeight * (index + 1.5);
    pen.box(margin + 12, y - rowHeight / 2, inner - 24, 0.5, 0, day.colour("line"));
    drawWho(pen, row, y, rightOf(-1));
    for (const [column, figure] of row.figures.entries()) {
      pen.text(figure, rightOf(column), y, typeOf(column));
    }
  }
  const height = rowHeight * (rows.length + 1) + 4;
  pen.under(margin, top, inner, height, 10, day.colour("surface"));
  return top + height;
}

/** Gives its foot. */
export function drawRanking(pen: Pen, ranking: PosterRanking, top: number): number {
  return drawTable(pen, ranking, ranking.podium ? drawPodium(pen, ranking.rows, top) : top);
}
