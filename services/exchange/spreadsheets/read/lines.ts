import { fault } from "../../fault.ts";
import { columnLetter, type Grid, type GridRow } from "../file/grid.ts";
import { glossary } from "../glossary.ts";
import { type ColumnHead, type FoundColumn, type HeadRow, headName, headOf } from "../heads.ts";
import { isError, isFormula, isNothing, parseSeat, tidy } from "./cells.ts";
import { dateOrderOf, parseDay } from "./dates.ts";
import { fillKeys } from "./natural-key.ts";

interface Layout {
  readonly sheet: string | null;
  readonly columns: ReadonlyMap<ColumnHead, FoundColumn>;
  /** The day that each text of the date column means; null if it cannot be told. */
  readonly days: Map<string, string | null>;
}

/** One seat's row. A cell that says nothing is left out. */
export interface SeatLine {
  readonly layout: Layout;
  readonly row: number;
  readonly cells: Partial<Record<ColumnHead, string>>;
  /** What it says in each of `keyHeads`, as it is compared: `第3局`, `03` and `3.0` are one. */
  key: readonly string[];
}

function isSameColumn(rows: readonly GridRow[], one: FoundColumn, other: FoundColumn): boolean {
  return rows.every(({ cells }) => (cells[one.column] ?? "") === (cells[other.column] ?? ""));
}

/** Of two columns for one thing, the one under our own head is read. Two such are ambiguous. */
function columnsOf({ columns }: HeadRow, rows: readonly GridRow[]): Map<ColumnHead, FoundColumn> {
  const isOurs = ({ head, written }: FoundColumn): boolean => {
    return Object.values(headName(head)).includes(written);
  };
  const chosen = new Map<ColumnHead, FoundColumn>();
  for (const place of columns.toSorted(
    (one, other) => Number(isOurs(other)) - Number(isOurs(one)),
  )) {
    const rival = chosen.get(place.head);
    if (!rival) chosen.set(place.head, place);
    if (!rival || isOurs(rival) !== isOurs(place) || isSameColumn(rows, rival, place)) continue;
    const [one, other] = [rival, place].map(({ column }) => columnLetter(column));
    const { en, zh } = headName(place.head);
    const message = `Columns ${one} and ${other} could both be “${en}”. Rename or remove one.`;
    throw fault(
      undefined,
      "head-twice",
      message,
      `${one}列和${other}列都像是“${zh}”，请改名或删去一列。`,
    );
  }
  return chosen;
}

const totalWord = glossary({
  total: "合计 总计 小计 汇总 总分 平均 totals sum subtotal grand_total",
});

/** Whether it is a seat, and not formulas filled down, a row of totals, or the heads again. */
function isSeat({ player, role, seat = "" }: SeatLine["cells"], { cells }: GridRow): boolean {
  const isFiller = (text = ""): boolean =>
    ["", "0"].includes(text) || isFormula(text) || isError(text);
  if (!isFiller(role)) return headOf(role) !== "role";
  if (isFiller(player)) return false;
  return parseSeat(seat) !== null || !cells.some((cell) => cell && totalWord(cell));
}

/** The rows below the heads. */
export function linesOf(grid: Grid, heads: HeadRow): SeatLine[] {
  const rows = grid.rows.slice(grid.rows.indexOf(heads.row) + 1);
  const layout: Layout = { sheet: grid.sheet, columns: columnsOf(heads, rows), days: new Map() };
  const tidied = new Map<string, string>();
  const lines: SeatLine[] = [];
  for (const row of rows) {
    const cells: SeatLine["cells"] = {};
    for (const { head, column } of layout.columns.values()) {
      const cell = row.cells[column] ?? "";
      const text = tidied.get(cell) ?? tidy(cell);
      tidied.set(cell, text);
      if (!isNothing(text)) cells[head] = text;
    }
    if (isSeat(cells, row)) lines.push({ layout, row: row.number, cells, key: [] });
  }
  const dates = new Set(lines.flatMap(({ cells }) => cells.day ?? []));
  const order = dateOrderOf(dates);
  for (const date of dates) {
    layout.days.set(date, parseDay(date, order, grid.from1904));
  }
  fillKeys(lines);
  return lines;
}
