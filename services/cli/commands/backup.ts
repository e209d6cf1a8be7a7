import { dump } from "../../../db/backup/dump.ts";
import { restoreBackup } from "../../exchange/backup/restore.ts";
import { saveBackup } from "../../exchange/backup/write.ts";
import type { Cli } from "../cli.ts";
import { clearProgress, showProgress } from "../progress.ts";

export function backup(cli: Cli): void {
  cli
    .command("backup", {
      en: "write the whole database to one file",
      zh: "把整个数据库备份到一个文件",
    })
    .argument("<file>", cli.words({ en: "the file to write", zh: "要写入的文件" }))
    .action((file: string) => {
      if (cli.club !== undefined) {
        cli.wrongCall({
          en: "A backup holds every club. An owner can download one club's under Settings.",
          zh: "备份包含所有俱乐部。单个俱乐部的备份可由管理员在“设置”里下载。",
        });
      }
      cli.requireDatabase();
      return cli.withDatabase(async (database) => {
        let rows = 0;
        const text = dump(database, null, (done) => {
          rows = done;
          showProgress(done);
        });
        await saveBackup(text, file).finally(clearProgress);
        const words = {
          en: `Backed up ${rows} rows to ${file}.`,
          zh: `已备份 ${rows} 行数据到 ${file}。`,
        };
        cli.print({ file, rows }, words);
      });
    });
}

const noPasswords = {
  en: "A club's backup has no passwords. Run fupan recover to set the owner's, who can then give each member a link under Settings.",
  zh: "俱乐部的备份不含密码。请运行 fupan recover 为管理员设置密码，再由管理员在“设置”里给每位成员生成重设链接。",
};

export function restore(cli: Cli): void {
  cli
    .command("restore", {
      en: "fill a new database from a backup",
      zh: "把备份恢复到一个新的数据库",
    })
    .argument("<file>", cli.words({ en: "the backup", zh: "备份文件" }))
    .action(async (file: string) => {
      const restoring = restoreBackup(file, cli.location, showProgress);
      const { rows, oneClub } = await restoring.finally(clearProgress);
      const words = {
        en: `Restored ${rows} rows from ${file}.`,
        zh: `已从 ${file} 恢复 ${rows} 行数据。`,
      };
      cli.print({ file, rows }, words);
      if (oneClub) cli.note(noPasswords);
    });
}
