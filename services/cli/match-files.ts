import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { codeOf } from "../../db/errors.ts";
import { Rejection } from "../errors/rejection.ts";
import { fault } from "../exchange/fault.ts";
import { type Encoding, encodings } from "../exchange/file/encodings.ts";
import type { Cli } from "./cli.ts";

async function filesIn(path: string): Promise<string[]> {
  const names = await readdir(path).catch(() => []);
  // macOS leaves a hidden `._name.json` beside each file that it copies to a stick, and
  // Excel a `~$name.xlsx` beside each that is open.
  const sheets = names.filter((name) => /^[^.~].*\.(json|csv|xlsx?)$/i.test(name)).sort();
  return sheets.length > 0 ? sheets.map((name) => join(path, name)) : [path];
}

/** A folder stands for the sheets and tables in it, since not every shell expands `*`. */
export async function listFiles(paths: readonly string[]): Promise<string[]> {
  const lists: string[][] = [];
  for (const path of paths) lists.push(await filesIn(path));
  return lists.flat();
}

function unopened(code: string): Rejection {
  if (code === "ENOENT")
    return fault(undefined, "no-file", "There is no such file.", "没有这个文件。");
  if (code === "EISDIR") {
    const en = "This folder has no .json, .csv or .xlsx file.";
    const zh = "这个文件夹里没有 .json、.csv 或 .xlsx 文件。";
    return fault(undefined, "no-file", en, zh);
  }
  const en = `The file cannot be read (${code}).`;
  const zh = `无法读取文件（${code}）。`;
  return fault(undefined, "no-file", en, zh);
}

/** What stopped a file from being read. Anything else is thrown on. */
export function asRejection(error: unknown): Rejection {
  if (error instanceof Rejection) return error;
  const code = codeOf(error);
  if (!code) throw error;
  return unopened(code);
}

export function noteEncoding(cli: Cli, file: string, encoding?: Encoding | null): void {
  if (!encoding || cli.encoding) return;
  const words = cli.words({
    en: `Not Unicode, so read as ${encoding}. If the names are wrong, give --encoding (${encodings.join(", ")}).`,
    zh: `不是 Unicode 文件，已按 ${encoding} 读取。如果名字是乱码，请用 --encoding 指定（${encodings.join("、")}）。`,
  });
  cli.note(printable(`${file}: ${words}`));
}

/** A file's words must not be able to move the cursor or recolour the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Control}/gu, " ");
}

export function printRefusal(cli: Cli, file: string, { path, refusal }: Rejection): void {
  const message = cli.words(refusal.message);
  const error = { path: path ?? "", message, code: refusal.code };
  const words = printable([file, path, message].filter(Boolean).join(": "));
  if (cli.json) cli.print({ file, ok: false, error }, words);
  else cli.note(words);
  cli.markRefused();
}
