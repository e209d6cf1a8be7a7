import type { PosterRanking, RankingRow } from "../poster.ts";
import { type Pen, pictureSize, type TextStyle } from "./pen.ts";

const rowHeight = 36;
const nameLeft = pictureSize.margin + 46;
const medals = ["#f0bd3f", "#c9ccd6", "#dda277"];

function drawRank(pen: Pen, { rank }: RankingRow, y: number): void {
  const medal = medals[(rank ?? 0) - 1];
  if (medal) pen.box(pictureSize.margin + 12, y - 12, 24, 24, 12, medal);
  const colour = pen.day.colour(medal ? "text" : "text-soft");
  const type: TextStyle = { size: 13, colour, bold: true, align: "center" };
  pen.text(String(rank ?? "–"), pictureSize.margin + 24, y + 0.5, type);
}

function drawName(pen: Pen, { name, note }: RankingRow, y: number, room: number): void {
  const type = { size: 15, colour: pen.day.colour("text"), bold: true };
  const taken = pen.text(name, nameLeft, y, type, room) + 6;
  const soft = { size: 12, colour: pen.day.colour("text-soft") };
  if (note && room - taken > 24) pen.text(note, nameLeft + taken, y + 1, soft, room - taken);
}

/** Gives its foot. */
export function drawRanking(pen: Pen, { title, heads, rows }: PosterRanking, top: number): number {
  const { day } = pen;
  const head: TextStyle = { size: 12, colour: day.colour("text-soft"), align: "right" };
  const typeOf = (column: number): TextStyle => {
    if (column < heads.length - 1) return { ...head, size: 14 };
    return { ...head, size: 16, colour: day.colour("accent"), bold: true };
  };
  const widths = heads.map((name, column) => {
    const cells = rows.map(({ figures }) => pen.widthOf(figures[column] ?? "", typeOf(column)));
    return Math.max(pen.widthOf(name, head), ...cells) + 16;
  });
  const rightOf = (column: number): number => {
    const after = widths.slice(column + 1).reduce((sum, width) => sum + width, 0);
    return pictureSize.margin + pictureSize.inner - 14 - after;
  };

  const heading = { size: 15, colour: day.colour("accent"), bold: true };
  if (title)
    pen.text(
      title,
      pictureSize.margin + 14,
      top + 19,
      heading,
      rightOf(-1) - pictureSize.margin - 14,
    );
  for (const [column, name] of heads.entries()) pen.text(name, rightOf(column), top + 19, head);
  for (const [index, row] of rows.entries()) {
    const y = top + rowHeight * (index + 1.5);
    pen.box(
      pictureSize.margin + 12,
      y - rowHeight / 2,
      pictureSize.inner - 24,
      0.5,
      0,
      day.colour("line"),
    );
    drawRank(pen, row, y);
    drawName(pen, row, y, rightOf(-1) - nameLeft);
    for (const [column, figure] of row.figures.entries()) {
      pen.text(figure, rightOf(column), y, typeOf(column));
    }
  }
  const height = rowHeight * (rows.length + 1) + 4;
  pen.under(pictureSize.margin, top, pictureSize.inner, height, 10, day.colour("surface"));
  return top + height;
}
