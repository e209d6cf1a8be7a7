import type { Db } from "../../../db/connection.ts";
import { analyzeTables } from "../../../db/planner.ts";
import { chooseOrMakeClub, ownerOf } from "../../clubs/choose-club.ts";
import { nameSchema } from "../../clubs/names.ts";
import { Rejection } from "../../errors/rejection.ts";
import { parseInput } from "../../errors/schema-fault.ts";
import { importMatches } from "../../exchange/import.ts";
import type { RecordedMatch } from "../../exchange/recorder.ts";
import type { ImportResult } from "../../exchange/replies.ts";
import type { ImportOptions } from "../../exchange/spreadsheets/import/plan.ts";
import type { Importer } from "../../exchange/spreadsheets/import/store.ts";
import { games } from "../../games/index.ts";
import { Matches } from "../../matches/matches.ts";
import type { Cli } from "../cli.ts";
import { listFiles, printable, printRefusal } from "../match-files.ts";
import { clearProgress, showProgress } from "../progress.ts";
import { isSpreadsheet } from "../spreadsheet-files.ts";
import { importSpreadsheetFile } from "./import-spreadsheet.ts";

/** Bounds the memory that an import of any size takes. */
const filesAtOnce = 100;

interface Counts {
  imported: number;
  skipped: number;
  refused: number;
  /** Those of the skipped that a table added points to. Left out if there are none. */
  scored?: number;
}

const countedAs = {
  stored: "imported",
  scored: "skipped",
  skipped: "skipped",
  refused: "refused",
} as const;

function warn(cli: Cli, file: string, { id, differs, resembles }: ImportResult): void {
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
      `Imported, but match ${resembles} has the same day and cards. If they are one match, void the wrong one.`,
      `已导入，但对局 ${resembles} 的日期和身份与它相同。如果是同一局，请作废有误的那一份。`,
    );
  }
}

async function importSheets(
  cli: Cli,
  importer: Importer,
  files: readonly string[],
): Promise<Counts> {
  const { matches, clubId, accountId } = importer;
  const { db } = matches;
  const counts = { imported: 0, skipped: 0, refused: 0 };
  for (let start = 0; start < files.length; start += filesAtOnce) {
    showProgress(start, files.length);
    const opened: [string, RecordedMatch | Rejection][] = [];
    for (const file of files.slice(start, start + filesAtOnce)) {
      opened.push([file, await cli.readMatch(file, accountId)]);
    }
    const recordedMatches = opened.flatMap(([, each]) => (each instanceof Rejection ? [] : each));
    const answers = await importMatches(db, clubId, recordedMatches);
    clearProgress();
    for (const [file, recorded] of opened) {
      const answer = recorded instanceof Rejection ? recorded : answers.get(recorded);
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
  if (counts.imported > 0) await analyzeTables(db);
  return counts;
}

/** Tables come last, so that their points find the matches of sheets that came with them. */
async function importFiles(
  cli: Cli,
  db: Db,
  files: readonly string[],
  choices: ImportOptions,
): Promise<Counts> {
  const club = await chooseOrMakeClub(db, cli.club);
  const owner = await ownerOf(db, club.id);
  const importer = { matches: new Matches(db, games), clubId: club.id, accountId: owner.id };
  const tables = new Set<string>();
  for (const file of files) if (await isSpreadsheet(file)) tables.add(file);
  const sheets = files.filter((file) => !tables.has(file));
  const counts = await importSheets(cli, importer, sheets);
  for (const file of tables) {
    for (const fate of await importSpreadsheetFile(cli, importer, file, choices)) {
      counts[countedAs[fate]]++;
      if (fate === "scored") counts.scored = (counts.scored ?? 0) + 1;
    }
  }
  return counts;
}

async function run(cli: Cli, paths: readonly string[], choices: ImportOptions): Promise<void> {
  const files = await listFiles(paths);
  const counts = await cli.withDatabase(({ db }) => importFiles(cli, db, files, choices));
  const { imported, skipped, refused, scored } = counts;
  const en = scored ? ` Points were added to ${scored} of those already there.` : "";
  const zh = scored ? `已有的对局中，${scored} 局补上了积分。` : "";
  cli.print(counts, {
    en: `${imported} imported, ${skipped} skipped as already there, ${refused} refused.${en}`,
    zh: `导入 ${imported} 局，跳过已有的 ${skipped} 局，${refused} 个有误。${zh}`,
  });
}

export function importCommand(cli: Cli): void {
  cli
    .command("import", { en: "store the matches in these files", zh: "导入对局文件" })
    .argument(
      "<files...>",
      cli.words({
        en: "sheets, FanLang-9 files, results tables, or folders of them",
        zh: "记录单、FanLang-9 文件、成绩表，或它们所在的文件夹",
      }),
    )
    .option(
      "--season <name>",
      cli.words({
        en: "for a table that names no season",
        zh: "成绩表没有写赛季时，导入到这个赛季",
      }),
      (name: string) => parseInput(nameSchema, name),
    )
    .option(
      "--update",
      cli.words({
        en: "make the matches that tables made what these tables say",
        zh: "以这份成绩表为准，更正之前由成绩表导入的对局",
      }),
    )
    .action((paths: string[], choices: ImportOptions) => run(cli, paths, choices));
}
