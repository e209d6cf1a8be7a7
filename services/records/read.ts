import { refusal } from "../games/refusal.ts";
import { Rejection } from "../rejection.ts";
import { readFanLang } from "./fanlang/read.ts";
import { fault } from "./fault.ts";
import { decodeText } from "./file/decode.ts";
import { parseJson } from "./file/json.ts";
import { fileLimits } from "./limits.ts";
import type { Reading } from "./reading.ts";
import { readSheet } from "./sheet/read.ts";
import { sheetFormat } from "./sheet/schema.ts";

export function refuseOversized(bytes: number): void {
  if (bytes <= fileLimits.bytes) return;
  const size = `${fileLimits.bytes / 2 ** 20} MiB`;
  const cause = refusal(
    "too-large",
    `A file may have up to ${size}.`,
    `文件太大，上限为 ${size}。`,
  );
  throw new Rejection("too-large", cause);
}

/** Reads a sheet or a FanLang-9 file, with `account` as its judge. Throws its first fault. */
export function readMatchFile(bytes: Uint8Array, account: string): Reading {
  refuseOversized(bytes.length);
  const json = parseJson(decodeText(bytes));
  const keys = typeof json === "object" && json !== null ? Object.keys(json) : [];
  if (keys.includes("game_state")) return readFanLang(json, account);
  if (["format", "seats", "rounds"].some((key) => keys.includes(key)))
    return readSheet(json, account);
  throw fault(
    undefined,
    "unknown-format",
    `This is neither a match sheet ("format": "${sheetFormat}") nor a FanLang-9 file. A file holds one match.`,
    "这既不是对局记录单，也不是 FanLang-9 文件。一个文件只能放一局。",
  );
}
