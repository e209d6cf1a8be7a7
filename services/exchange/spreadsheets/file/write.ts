import { stringify } from "csv-stringify/sync";

export const spreadsheetFormats = ["xlsx", "csv"] as const;
export type SpreadsheetFormat = (typeof spreadsheetFormats)[number];

export type CellValue = string | number | null;

export interface Spreadsheet {
  readonly name: string;
  readonly heads: readonly string[];
  readonly rows: readonly (readonly CellValue[])[];
}

export const mediaTypes: Record<SpreadsheetFormat, string> = {
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  csv: "text/csv; charset=utf-8",
};

/** What a spreadsheet would run, or would once it had dropped the apostrophes before it. */
const formula = /^'*\s*[=+\-@＝＋－＠\t\r]/;

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && formula.test(cell) ? cell.slice(1) : cell;
}

/** Without the byte order mark, Excel reads the file in the system's own encoding. */
function csvOf({ heads, rows }: Spreadsheet): Buffer {
  const cast = { string: (text: string): string => (formula.test(text) ? `'${text}` : text) };
  // Where the list separator is a semicolon, Excel would start a new cell after an unquoted one.
  const options = { bom: true, record_delimiter: "windows", quoted_match: /[;\t\r\n]/ } as const;
  return Buffer.from(stringify([heads, ...rows], { ...options, cast }));
}

/** In digits' widths, of which a Chinese character takes two. */
function widthOf(values: readonly (CellValue | undefined)[]): number {
  const widths = values.map((value) => String(value ?? "").replace(/[^\0-\xff]/g, "00").length);
  return Math.min(40, Math.max(4, ...widths) + 2);
}

/** A text is stored as a text, so it needs no escaping. */
async function workbookOf({ name, heads, rows }: Spreadsheet): Promise<Buffer> {
  // Loaded here, so that other commands start sooner.
  const { default: writeWorkbook } = await import("write-excel-file/node");
  const sample = [heads, ...rows.slice(0, 200)];
  const columns = heads.map((_, column) => ({ width: widthOf(sample.map((row) => row[column])) }));
  const top = heads.map((value) => ({ value, fontWeight: "bold" as const }));
  const data = [top, ...rows.map((row) => [...row])];
  return writeWorkbook(data, { sheet: name, columns, stickyRowsCount: 1 }).toBuffer();
}

export async function writeSpreadsheet(
  sheet: Spreadsheet,
  format: SpreadsheetFormat,
): Promise<Buffer> {
  return format === "csv" ? csvOf(sheet) : workbookOf(sheet);
}
