import type { Rejection } from "../../errors/rejection.ts";
import { fault } from "../fault.ts";

export function notABackup(): Rejection {
  const en = "This file is not one that fupan backup wrote.";
  return fault(undefined, "not-a-backup", en, "这不是 fupan backup 生成的备份文件。");
}

export function damagedBackup(detail: string): Rejection {
  const en = `The backup is damaged or cut short (${detail}). Nothing was restored.`;
  const zh = `备份文件已损坏或不完整（${detail}），没有恢复任何数据。`;
  return fault(undefined, "damaged-backup", en, zh);
}

export function newerBackup(): Rejection {
  const en = "This backup was written by a newer Fupan. Upgrade this one.";
  return fault(undefined, "newer-backup", en, "这份备份来自更新版本的复盘，请先升级。");
}

export function notEmpty(): Rejection {
  const en =
    "A backup is restored only into a new database. Name a new folder with --data, or a new database in DATABASE_URL.";
  const zh =
    "备份只能恢复到新的数据库。请用 --data 指定一个新文件夹，或在 DATABASE_URL 里指定一个新数据库。";
  return fault(undefined, "database-not-empty", en, zh);
}
