import { refusal } from "../games/refusal.ts";
import { Rejection } from "../rejection.ts";
import { fault } from "./fault.ts";
import { decodeText } from "./file/decode.ts";
import { parseJson } from "./file/json.ts";
import { keepers } from "./keepers.ts";
import { fileLimits } from "./limits.ts";
import type { Reading } from "./reading.ts";
import { readResultFile } from "./result/file.ts";
import { sheetFormat } from "./sheet-head.ts";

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

/** Reads any game's file, with `account` as its judge. Throws its first fault. */
export function readMatchFile(bytes: Uint8Array, account: string): Reading {
  refuseOversized(bytes.length);
  const json = parseJson(decodeText(bytes));
  for (const read of [readResultFile, ...keepers.map((keeper) => keeper.read)]) {
    const reading = typeof json === "object" && json !== null && read(json, account);
    if (reading) return reading;
  }
  throw fault(
    undefined,
    "unknown-format",
    `This is not a match sheet ("format": "${sheetFormat}"), a scenario or a FanLang-9 file. A file holds one match.`,
    "这不是对局记录单、局面文件或 FanLang-9 文件。一个文件只能放一局。",
  );
}
