import { dump } from "../../../db/backup/dump.ts";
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
