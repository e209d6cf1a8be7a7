import type { Rejection } from "../../../errors/rejection.ts";
import { fault } from "../../fault.ts";
import { spreadsheetLimits } from "../limits.ts";

export interface GridRow {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  /** An empty cell may be a hole. */
  readonly cells: readonly (string | undefined)[];
}

/** The text of one sheet, without its empty rows. */
export interface Grid {
  /** Null for a CSV file. */
  readonly sheet: string | null;
  readonly rows: readonly GridRow[];
  /** Old Mac workbooks count their days from 1904. */
  readonly from1904: boolean;
}

/** What a cell holds whose formula was never worked out. */
export const unworkedFormula = "=…";

/** Counts what one file has used of the limits. */
export class SizeBudget {
  private rows = 0;
  private cells = 0;

  takeRow(): void {
    if (++this.rows > spreadsheetLimits.rows) throw tooManyRows();
  }

  takeCells(count: number): void {
    this.cells += count;
    if (this.cells > spreadsheetLimits.cells) throw tooManyRows();
  }
}

export function tooManyRows(): Rejection {
  const [rows, cells] = [spreadsheetLimits.rows, spreadsheetLimits.cells].map((n) =>
    n.toLocaleString("en"),
  );
  const en = `A table may have up to ${rows} rows and ${cells} filled cells. Split it by season.`;
  const zh = `表格最多 ${rows} 行、${cells} 个有内容的单元格。请按赛季拆开导入。`;
  return fault(undefined, "too-many-rows", en, zh);
}

/** One character past the limit is kept, so that the cell is refused only if it is used. */
export function clipped(text: string): string {
  return text.slice(0, spreadsheetLimits.characters + 1);
}

export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}
