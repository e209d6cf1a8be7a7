import { CommanderError } from "commander";
import { ConnectionLost, DiskFull, OpenError } from "../../db/errors.ts";
import type { Wording } from "../engine/wording.ts";
import { Rejection } from "../errors/rejection.ts";
import type { Cli } from "./cli.ts";

function whyNotOpened({ fault, place, detail }: OpenError): Wording {
  switch (fault) {
    case "unreachable":
      return {
        en: `Cannot connect to PostgreSQL at ${place} (${detail}). Check DATABASE_URL, and that the database is running.`,
        zh: `无法连接 ${place} 的 PostgreSQL（${detail}）。请检查 DATABASE_URL，并确认数据库已启动。`,
      };
    case "bad-url":
      return {
        en: "DATABASE_URL must look like postgres://user:password@host:5432/database.",
        zh: "DATABASE_URL 的格式应为 postgres://用户:密码@主机:5432/数据库。",
      };
    case "shared-sessions":
      return {
        en: `The pooler at ${place} shares sessions between connections. Put it in session mode, or connect to PostgreSQL directly.`,
        zh: `${place} 的连接池让多个连接共用会话。请改用 session 模式，或直接连接 PostgreSQL。`,
      };
    case "in-use":
      return {
        en: `The database in ${place} is in use by another Fupan (process ${detail || "unknown"}). Wait for it to end, stop it, or choose another folder with --data.`,
        zh: `${place} 里的数据库正被另一个复盘进程（${detail || "进程号未知"}）使用。请等它结束、停止它，或用 --data 换一个文件夹。`,
      };
    case "bad-folder":
      return {
        en: `Cannot keep a database in ${place} (${detail}).`,
        zh: `无法在 ${place} 存放数据库（${detail}）。`,
      };
    case "too-new":
      return {
        en: `The database at ${place} was written by a newer Fupan. Upgrade this one.`,
        zh: `${place} 的数据库来自更新版本的复盘，请先升级。`,
      };
  }
}

const connectionLost: Wording = {
  en: "The connection to the database was lost. Nothing is half-written: run the command again.",
  zh: "与数据库的连接已中断。没有写到一半的数据，请重新运行这条命令。",
};

const diskFull: Wording = {
  en: "The database's disk is full. Nothing is half-written: make room, and run the command again.",
  zh: "数据库所在的磁盘已满。没有写到一半的数据，请腾出空间后重新运行这条命令。",
};

/** Says what went wrong and gives the exit code. A fault of our own is thrown on, with its stack. */
export function reportFailure(cli: Cli, error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Rejection) {
    const message = cli.words(error.refusal.message);
    cli.note(error.path ? `${error.path}: ${message}` : message);
  } else if (error instanceof OpenError) cli.note(whyNotOpened(error));
  else if (error instanceof DiskFull) cli.note(diskFull);
  else if (error instanceof ConnectionLost) cli.note(connectionLost);
  else throw error;
  return 1;
}
