import { open } from "node:fs/promises";
import type { Rejection } from "../errors/rejection.ts";
import { spreadsheetLimits } from "../exchange/spreadsheets/limits.ts";
import { type ParsedSpreadsheet, readSpreadsheet } from "../exchange/spreadsheets/read/read.ts";
import type { Remark } from "../exchange/spreadsheets/replies.ts";
import type { Cli } from "./cli.ts";
import { asRejection, noteEncoding, printable } from "./match-files.ts";
import { readUpTo } from "./read-file.ts";

const tableName = /\.(csv|tsv|xls[xmb]?|et|ods|numbers)$/i;

async function hasBraceAtStart(file: string): Promise<boolean> {
  const handle = await open(file);
  try {
    return (await handle.read(Buffer.alloc(16))).buffer.includes("{");
  } finally {
    await handle.close();
  }
}

/** Excel saves its "Unicode text" as .txt, and so may Notepad a sheet. */
export async function isSpreadsheet(file: string): Promise<boolean> {
  if (!/\.txt$/i.test(file)) return tableName.test(file);
  return !(await hasBraceAtStart(file).catch(() => true));
}

/** The matches in a results table, or why the whole file is refused. */
export async function openSpreadsheetFile(
  cli: Cli,
  file: string,
): Promise<ParsedSpreadsheet | Rejection> {
  try {
    const bytes = await readUpTo(file, spreadsheetLimits.bytes);
    const table = await readSpreadsheet(bytes, cli.encoding);
    noteEncoding(cli, file, table.encoding);
    return table;
  } catch (error) {
    return asRejection(error);
  }
}

function spelt(cli: Cli, { where, message, ...rest }: Remark): { path: string; message: string } {
  return { path: cli.words(where), message: cli.words(message), ...rest };
}

function noteRemark(cli: Cli, file: string, remark: Remark): void {
  const { path, message } = spelt(cli, remark);
  cli.note(printable(`${file}: ${path}: ${message}`));
}

export function printRefusedRows(cli: Cli, file: string, remarks: readonly Remark[]): void {
  const errors = remarks.map((remark) => spelt(cli, remark));
  if (cli.json) cli.print({ file, ok: false, error: errors[0], errors }, "");
  else for (const remark of remarks) noteRemark(cli, file, remark);
  cli.markRefused();
}

/** For a match that is taken: its line under `--json`, and otherwise only what is to be said of it. */
export function printRows(cli: Cli, file: string, match: object, remarks: readonly Remark[]): void {
  if (cli.json)
    cli.print({ file, ok: true, ...match, remarks: remarks.map((it) => spelt(cli, it)) }, "");
  else for (const remark of remarks) noteRemark(cli, file, remark);
}
