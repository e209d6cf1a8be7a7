import { refusal } from "../../../engine/refusal.ts";
import { columns, type PointsColumn } from "../../../league/points/constants.ts";
import {
  inPoints,
  mostPoints,
  parsePoints,
  type Thousandths,
} from "../../../league/points/thousandths.ts";
import type { GivenPoints } from "../../../league/seasons/placing.ts";
import type { ColumnHead } from "../heads.ts";
import { isFormula, parseNumber } from "./cells.ts";
import { badCell, MatchFault } from "./faults.ts";
import type { SeatLine } from "./lines.ts";

export function pointsHead(column: PointsColumn): ColumnHead {
  return `${column}Points`;
}

export const pointsHeads = columns.map(pointsHead);

const anAmount = {
  en: `a number within ±${mostPoints}, to three places at most`,
  zh: `数字（绝对值不超过 ${mostPoints}，最多三位小数）`,
};

const unworked = refusal(
  "unworked-formula",
  "The file does not hold this formula's result. Open it in Excel or WPS, and save it again.",
  "文件里没有这个公式的计算结果。请用 Excel 或 WPS 打开，重新保存一次。",
);

/** Undefined for an empty cell, and for a formula with no result. */
export function amountIn(line: SeatLine, head: ColumnHead): Thousandths | undefined {
  const text = line.cells[head];
  if (text === undefined || isFormula(text)) return undefined;
  const number = parseNumber(text);
  const amount = number === null ? null : parsePoints(number);
  if (amount === null) throw badCell(line, head, anAmount);
  return amount;
}

function wrongSum(line: SeatLine, sum: Thousandths, total: Thousandths): MatchFault {
  const en = `The five columns of points add up to ${inPoints(sum)}, but this says ${inPoints(total)}.`;
  const zh = `五项分数相加是 ${inPoints(sum)}，这里却是 ${inPoints(total)}。`;
  return new MatchFault(line, "total", refusal("wrong-sum", en, zh));
}

/** Null if the row has no points. */
export function pointsIn(line: SeatLine): (GivenPoints & { total: Thousandths }) | null {
  const parts: Partial<Record<PointsColumn, Thousandths>> = {};
  for (const column of columns) {
    const amount = amountIn(line, pointsHead(column));
    if (amount !== undefined) parts[column] = amount;
  }
  const amounts = Object.values(parts);
  const sum = amounts.reduce((all, amount) => all + amount, 0);
  const total = amountIn(line, "total");
  const lost = pointsHeads.find((head) => isFormula(line.cells[head] ?? ""));

  if (total === undefined) {
    if (lost) throw new MatchFault(line, lost, unworked);
    if (amounts.length > 0) return { ...parts, total: sum };
    if (line.cells.total) throw new MatchFault(line, "total", unworked);
    return null;
  }
  // Some leagues write a foul as the amount to take off.
  const { foul = 0 } = parts;
  if (foul > 0 && total === sum - 2 * foul) return { ...parts, foul: -foul, total };
  const isItemised =
    amounts.length > 0 && !lost && pointsHeads.every((it) => line.layout.columns.has(it));
  if (isItemised && sum !== total) throw wrongSum(line, sum, total);
  return { ...parts, total };
}
