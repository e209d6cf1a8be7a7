import { restoreBackup } from "../../records/backup/restore.ts";
import type { Cli } from "../cli.ts";
import { clearProgress, showProgress } from "../progress.ts";

export function restore(cli: Cli): void {
  cli
    .command("restore", {
      en: "fill a new database from a backup",
      zh: "把备份恢复到一个新的数据库",
    })
    .argument("<file>", cli.words({ en: "the backup", zh: "备份文件" }))
    .action(async (file: string) => {
      const rows = await restoreBackup(file, cli.location, showProgress).finally(clearProgress);
      const words = {
        en: `Restored ${rows} rows from ${file}.`,
        zh: `已从 ${file} 恢复 ${rows} 行数据。`,
      };
      cli.print({ file, rows }, words);
    });
}
