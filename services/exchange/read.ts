import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import { games } from "../games/index.ts";
import { fault, unsupportedFile } from "./fault.ts";
import { decodeText } from "./file/decode.ts";
import type { Encoding } from "./file/encodings.ts";
import { parseJson } from "./file/json.ts";
import { fileLimits } from "./limits.ts";
import type { RecordedMatch } from "./recorder.ts";
import { readResultFile } from "./result-file.ts";
import { sheetFormat } from "./sheet-fields.ts";

export function refuseOversized(bytes: number, most = fileLimits.bytes): void {
  if (bytes <= most) return;
  const size = `${most / 2 ** 20} MiB`;
  const cause = refusal(
    "too-large",
    `A file may have up to ${size}.`,
    `文件太大，上限为 ${size}。`,
  );
  throw new Rejection("too-large", cause);
}

function matchIn(text: string, account: string): RecordedMatch {
  const json = parseJson(text);
  if (typeof json === "object" && json !== null) {
    const result = readResultFile(json, account);
    if (result) return result;
    // The default game is asked last, for it takes any sheet, to say what is wrong with it.
    for (const { formats } of games.toReversed()) {
      const recorded = formats.read(json, account);
      if (recorded) return recorded;
    }
  }
  const en = `This is not a match sheet ("format": "${sheetFormat}"), a scenario or a FanLang-9 file. A file holds one match.`;
  const zh = "这不是对局记录单、局面文件或 FanLang-9 文件。一个文件只能放一局。";
  throw fault(undefined, "unknown-format", en, zh);
}

/** Reads any game's file, with `account` as its judge. Throws its first fault. */
export function readMatchFile(
  bytes: Uint8Array,
  account: string,
  chosen?: Encoding,
): RecordedMatch {
  refuseOversized(bytes.length);
  const { text, encoding } = decodeText(bytes, chosen);
  // Not a regular expression, which would keep the whole text alive until the next one is run.
  const hasBracket = ["{", "[", "｛"].some((bracket) => text.includes(bracket));
  if (text.trim() !== "" && !hasBracket) throw unsupportedFile("bad-json");
  return { ...matchIn(text, account), ...(encoding && { encoding }) };
}
