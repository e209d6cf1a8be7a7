import type { Db } from "../../../db/connection.ts";
import { informPlanner } from "../../../db/planner.ts";
import { chooseOrMakeClub, ownerOf } from "../../clubs/choose-club.ts";
import { importMatches } from "../../records/import.ts";
import type { Reading } from "../../records/reading.ts";
import type { Imported } from "../../records/replies.ts";
import { Rejection } from "../../rejection.ts";
import type { Cli } from "../cli.ts";
import { listFiles, openMatchFile, printable, printRefusal } from "../match-files.ts";
import { clearProgress, showProgress } from "../progress.ts";

/** Bounds the memory that an import of any size takes. */
const filesAtOnce = 100;

interface Counts {
  imported: number;
  skipped: number;
  refused: number;
}

function warn(cli: Cli, file: string, { id, differs, resembles }: Imported): void {
  const note = (en: string, zh: string): void =>
    cli.note(printable(`${file}: ${cli.words({ en, zh })}`));
  if (differs) {
    note(
      `The club has this match (${id}) with other players, words or details. The file's were not applied: correct the match on its page.`,
      `俱乐部里已有这一局（${id}），但玩家、文字或其他信息与文件不同。文件里的改动没有生效，请到对局页面更正。`,
    );
  }
  if (resembles) {
    note(
      `Imported, but match ${resembles} has the same day, title and cards. If they are one match, void the wrong one.`,
      `已导入，但对局 ${resembles} 的日期、标题和身份与它相同。如果是同一局，请作废有误的那一份。`,
    );
  }
}

async function importFiles(cli: Cli, db: Db, files: readonly string[]): Promise<Counts> {
  const club = await chooseOrMakeClub(db, cli.club);
  const owner = await ownerOf(db, club.id);
  const counts = { imported: 0, skipped: 0, refused: 0 };
  for (let start = 0; start < files.length; start += filesAtOnce) {
    showProgress(start, files.length);
    const opened: [string, Reading | Rejection][] = [];
    for (const file of files.slice(start, start + filesAtOnce)) {
      opened.push([file, await openMatchFile(file, owner.id)]);
    }
    const readings = opened.flatMap(([, each]) => (each instanceof Rejection ? [] : each));
    const answers = await importMatches(db, club.id, readings);
    clearProgress();
    for (const [file, reading] of opened) {
      const answer = reading instanceof Rejection ? reading : answers.get(reading);
      if (answer instanceof Rejection) {
        counts.refused++;
        printRefusal(cli, file, answer);
      } else if (answer) {
        counts[answer.stored ? "imported" : "skipped"]++;
        if (cli.json) cli.print({ file, ok: true, ...answer }, "");
        warn(cli, file, answer);
      }
    }
  }
  if (counts.imported > 0) await informPlanner(db);
  return counts;
}

async function run(cli: Cli, paths: readonly string[]): Promise<void> {
  const files = await listFiles(paths);
  const counts = await cli.withDatabase(({ db }) => importFiles(cli, db, files));
  const { imported, skipped, refused } = counts;
  cli.print(counts, {
    en: `${imported} imported, ${skipped} skipped as already there, ${refused} refused.`,
    zh: `导入 ${imported} 局，跳过已有的 ${skipped} 局，${refused} 个文件有误。`,
  });
}

export function importCommand(cli: Cli): void {
  cli
    .command("import", { en: "store the matches in these files", zh: "导入对局文件" })
    .argument(
      "<files...>",
      cli.words({
        en: "sheets, FanLang-9 files, or folders of them",
        zh: "记录单、FanLang-9 文件，或它们所在的文件夹",
      }),
    )
    .action((paths: string[]) => run(cli, paths));
}
