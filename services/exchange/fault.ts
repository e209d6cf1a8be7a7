import { type Refusal, refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";

/** Why a file is refused, and where in it: `rounds[1].night.save`. */
export function faultAt(path: string | undefined, cause: Refusal): Rejection {
  return new Rejection("invalid", cause, path);
}

export function fault(path: string | undefined, code: string, en: string, zh: string): Rejection {
  return faultAt(path, refusal(code, en, zh));
}

/** For a document, a picture, or notes in prose. */
export function unsupportedFile(code: string): Rejection {
  const en =
    "This kind of file is not read. Fupan reads results tables (.xlsx or .csv, with a row of heads such as player, role and result), match sheets (.json) and FanLang-9 files.";
  const zh =
    "不能读取这类文件。可以导入的有：成绩表（.xlsx 或 .csv，表头要有选手、身份、结果）、对局记录单（.json）和 FanLang-9 文件。";
  return fault(undefined, code, en, zh);
}
