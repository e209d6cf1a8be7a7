import { refusal } from "../../../engine/refusal.ts";
import { Rejection } from "../../../errors/rejection.ts";
import { fault } from "../../fault.ts";
import { type Decoded, decodeText } from "../../file/decode.ts";
import type { Encoding } from "../../file/encodings.ts";
import { refuseOversized } from "../../read.ts";
import { spreadsheetLimits } from "../limits.ts";
import { readCsv } from "./csv.ts";
import type { Grid } from "./grid.ts";
import { readWorkbook } from "./workbook.ts";

const oldWorkbook = refusal(
  "old-workbook",
  "This is an old .xls workbook, or one with a password. Open it in Excel or WPS, and save it as .xlsx or CSV with no password.",
  "这是旧版 .xls 工作簿，或设了密码的工作簿。请用 Excel 或 WPS 打开，另存为不带密码的 .xlsx 或 CSV。",
);

function startsWith(bytes: Buffer, hex: string): boolean {
  return bytes.subarray(0, hex.length / 2).toString("hex") === hex;
}

interface Opened extends Pick<Decoded, "encoding"> {
  readonly grids: readonly Grid[];
}

/** By its content, since a name's ending often lies. */
export async function openGrids(bytes: Buffer, chosen?: Encoding): Promise<Opened> {
  refuseOversized(bytes.length, spreadsheetLimits.bytes);
  if (bytes.length === 0)
    throw fault(undefined, "empty-file", "The file is empty.", "文件是空的。");
  if (startsWith(bytes, "d0cf11e0")) throw new Rejection("invalid", oldWorkbook);
  if (startsWith(bytes, "504b0304")) return { grids: await readWorkbook(bytes), encoding: null };
  const { text, encoding } = decodeText(bytes, chosen);
  return { grids: readCsv(text), encoding };
}
