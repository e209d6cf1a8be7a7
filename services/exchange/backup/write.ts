import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { codeOf } from "../../../db/errors.ts";
import { fault } from "../fault.ts";

/** By way of another name, so that a failure leaves an earlier backup whole. */
export async function saveBackup(text: AsyncIterable<string>, file: string): Promise<void> {
  const draft = `${file}.part`;
  try {
    // It holds passwords' hashes, and the roles of running matches.
    await pipeline(text, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const code = codeOf(error);
    if (!/^E[A-Z]+$/.test(code)) throw error;
    const en = `Cannot write ${file} (${code}).`;
    const zh = `无法写入 ${file}（${code}）。`;
    throw fault(undefined, "unwritable", en, zh);
  }
}
