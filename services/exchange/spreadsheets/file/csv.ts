import { CsvError, type Options, parse } from "csv-parse/sync";
import { fault } from "../../fault.ts";
import { findHeads } from "../heads.ts";
import { spreadsheetLimits } from "../limits.ts";
import { clipped, type Grid, type GridRow, SizeBudget, tooManyRows } from "./grid.ts";
import { unescapeFormula } from "./write.ts";

const separators = [",", "\t", ";", "|", "，", "；"];
const charactersAtOnce = 2 ** 16;
/** Empty ones included, but for those at the end. */
const mostLines = 2 * spreadsheetLimits.rows;

function optionsFor(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    ignore_last_delimiters: spreadsheetLimits.columns + 1,
    max_record_size: 2 ** 20,
  };
}

function rowOf(record: readonly string[], number: number): GridRow | null {
  const width = record.slice(0, spreadsheetLimits.columns).findLastIndex(Boolean) + 1;
  const cells = record.slice(0, width).map((cell) => cell && clipped(unescapeFormula(cell)));
  return cells.some((cell) => cell.trim() !== "") ? { number, cells } : null;
}

/** How many heads are found with this separator. */
function fitOf(text: string, delimiter: string): number {
  const options = {
    ...optionsFor(delimiter),
    skip_records_with_error: true,
    skip_empty_lines: true,
  };
  const start = parse(text.slice(0, charactersAtOnce), { ...options, to: 100 });
  const rows = start.flatMap((record, index) => rowOf(record, index + 1) ?? []);
  return findHeads(rows)?.columns.length ?? 0;
}

/** The one under which most heads can be read. */
function separatorOf(text: string): string | undefined {
  const fits = separators.map((delimiter) => fitOf(text, delimiter));
  return fits.some((fit) => fit > 0) ? separators[fits.indexOf(Math.max(...fits))] : undefined;
}

/** A spreadsheet may write a million empty rows below the last that is filled. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  const filled = new RegExp(`[^${delimiter} \r\n]`);
  let end = text.length;
  for (const stride of [charactersAtOnce, 1]) {
    while (end >= stride && !filled.test(text.slice(end - stride, end))) end -= stride;
  }
  return text.slice(0, end);
}

/** No grid if no heads are found. */
export function readCsv(text: string): Grid[] {
  const delimiter = separatorOf(text);
  if (!delimiter) return [];
  const budget = new SizeBudget();
  const rows: GridRow[] = [];
  let number = 0;
  const take = (record: string[]): null => {
    const row = rowOf(record, ++number);
    if (number > mostLines) throw tooManyRows();
    if (!row) return null;
    budget.takeRow();
    budget.takeCells(row.cells.filter(Boolean).length);
    rows.push(row);
    return null;
  };
  try {
    parse(withoutEmptyEnd(text, delimiter), { ...optionsFor(delimiter), on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const en = `A quotation mark in row ${number + 1} is not closed, or the row is too long.`;
    throw fault(undefined, "bad-csv", en, `第${number + 1}行的引号没有配对，或这一行太长。`);
  }
  return [{ sheet: null, rows, from1904: false }];
}
