import type { Rejection } from "../../errors/rejection.ts";
import { fault } from "../fault.ts";

/** For a document, a picture, or notes in prose. */
export function unreadKind(code: string): Rejection {
  return fault(
    undefined,
    code,
    "This kind of file is not read. Fupan reads results tables (.xlsx or .csv, with a row of heads such as player, role and result), match sheets (.json) and FanLang-9 files.",
    "不能读取这类文件。可以导入的有：成绩表（.xlsx 或 .csv，表头要有选手、身份、结果）、对局记录单（.json）和 FanLang-9 文件。",
  );
}
