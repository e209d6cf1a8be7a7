import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { type BackupHead, type BackupRow, backupFormat } from "../../../db/backup/dump.ts";
import { codeOf, messageOf } from "../../../db/errors.ts";
import { Rejection } from "../../errors/rejection.ts";
import { fault } from "../fault.ts";
import { damagedBackup, newerBackup, notABackup } from "./refusals.ts";

/** In characters. The largest event that a match may hold fits, with its quotes escaped twice. */
const longestLine = 64_000_000;

const headSchema = z.object({
  format: z.string().startsWith("fupan-backup/"),
  at: z.string(),
  migrations: z.array(z.string()).min(1),
  oneClub: z.boolean(),
});
const lineSchema = z.union([z.tuple([z.string(), z.string()]), z.object({ rows: z.int() })]);

async function* valuesIn(file: string): AsyncGenerator<unknown> {
  // A failure of either stream reaches the loop below.
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let begun = "";
  for await (const piece of text) {
    const lines = (piece as string).split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    if (begun.length > longestLine) throw new Error("a line is too long");
    for (const line of lines) yield JSON.parse(line);
  }
}

async function headOf(file: string, values: AsyncGenerator<unknown>): Promise<BackupHead> {
  const first = await values.next().catch((error: unknown) => {
    const code = codeOf(error);
    if (code === "Z_BUF_ERROR") throw damagedBackup(messageOf(error));
    if (!/^E[A-Z]+$/.test(code)) throw notABackup();
    const en = `Cannot read ${file} (${code}).`;
    const zh = `无法读取 ${file}（${code}）。`;
    throw fault(undefined, "unreadable", en, zh);
  });
  const head = headSchema.safeParse(first.value).data;
  if (!head) throw notABackup();
  if (head.format !== backupFormat) throw newerBackup();
  return head;
}

export interface Backup {
  readonly head: BackupHead;
  /** Throws, at the latest after the last row, unless the file is whole and has only these tables. */
  rows(tables: readonly string[]): AsyncGenerator<BackupRow>;
}

export async function openBackup(file: string): Promise<Backup> {
  const values = valuesIn(file);
  const head = await headOf(file, values);

  async function* rows(tables: readonly string[]): AsyncGenerator<BackupRow> {
    let [count, stated] = [0, -1];
    try {
      for await (const value of values) {
        const line = lineSchema.safeParse(value).data;
        if (line && "rows" in line) stated = line.rows;
        else if (line && tables.includes(line[0])) {
          count++;
          yield line;
        } else throw damagedBackup(`#${count + 2}`);
      }
    } catch (error) {
      throw error instanceof Rejection ? error : damagedBackup(messageOf(error));
    }
    if (count !== stated) throw damagedBackup(`#${count + 2}`);
  }

  return { head, rows };
}
