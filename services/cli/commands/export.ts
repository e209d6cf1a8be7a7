import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Option } from "commander";
import type { Db } from "../../../db/connection.ts";
import { codeOf } from "../../../db/errors.ts";
import { chooseClub } from "../../clubs/choose-club.ts";
import type { Language } from "../../engine/wording.ts";
import { fileOf } from "../../exchange/export.ts";
import { fault } from "../../exchange/fault.ts";
import { matchesSpreadsheet } from "../../exchange/spreadsheets/export/matches.ts";
import { playersSpreadsheet } from "../../exchange/spreadsheets/export/players.ts";
import {
  standingsKinds,
  standingsSpreadsheet,
} from "../../exchange/spreadsheets/export/standings.ts";
import type { Spreadsheet } from "../../exchange/spreadsheets/file/write.ts";
import {
  type SpreadsheetFormat,
  spreadsheetFormats,
  writeSpreadsheet,
} from "../../exchange/spreadsheets/file/write.ts";
import { games } from "../../games/index.ts";
import { listSeasons } from "../../league/seasons/read.ts";
import { standingsOf } from "../../league/standings/standings.ts";
import { clubMatches, countRunning } from "../../matches/export.ts";
import { gamesOf } from "../../statistics/boards.ts";
import type { Cli } from "../cli.ts";
import { clearProgress, showProgress } from "../progress.ts";

/** Each with its file's name, less the ending. */
async function* clubSpreadsheets(
  db: Db,
  clubId: string,
  language: Language,
): AsyncGenerator<[string, Spreadsheet]> {
  yield ["matches", await matchesSpreadsheet(db, clubId, {}, language)];
  for (const { game, matches } of (await gamesOf(db, { clubId })).games) {
    if (matches > 0)
      yield [`players-${game}`, await playersSpreadsheet(db, clubId, { game }, language)];
  }
  for (const { id, name } of await listSeasons(db, clubId)) {
    const standings = await standingsOf(db, clubId, id);
    // Two seasons may share a name, and a name may hold what a file's cannot.
    const season = `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${id.slice(0, 8)}`;
    for (const of of standingsKinds.filter((each) => standings[each].length > 0)) {
      yield [`standings-${season}-${of}`, standingsSpreadsheet(standings, of, language)];
    }
  }
}

function refuseFolder(folder: string): (error: unknown) => never {
  return (error) => {
    const code = codeOf(error);
    if (!code) throw error;
    const en = `Cannot write in the folder ${folder} (${code}).`;
    throw fault(undefined, "bad-folder", en, `无法写入文件夹 ${folder}（${code}）。`);
  };
}

/** By way of another name, so that a full disk cannot cut an earlier export's file short. */
async function save(folder: string, name: string, content: string | Buffer): Promise<void> {
  const draft = join(folder, `.${name}.part`);
  await writeFile(draft, content);
  await rename(draft, join(folder, name));
}

async function exportSheets(cli: Cli, db: Db, clubId: string, folder: string): Promise<void> {
  let exported = 0;
  for await (const match of clubMatches(db, games, clubId, showProgress)) {
    const { name, text } = fileOf(match);
    await save(folder, name, text).catch(refuseFolder(folder));
    exported++;
  }
  clearProgress();
  const unfinished = await countRunning(db, clubId);
  const en = unfinished > 0 ? ` Left out as not over: ${unfinished}.` : "";
  const zh = unfinished > 0 ? `另有 ${unfinished} 局尚未结束，没有导出。` : "";
  cli.print(
    { exported, unfinished, folder },
    {
      en: `${exported} exported to ${folder}.${en}`,
      zh: `已导出 ${exported} 局到 ${folder}。${zh}`,
    },
  );
}

async function run(cli: Cli, db: Db, folder: string, format?: SpreadsheetFormat): Promise<void> {
  const club = await chooseClub(db, cli.club);
  await mkdir(folder, { recursive: true }).catch(refuseFolder(folder));
  if (!format) return exportSheets(cli, db, club.id, folder);
  for await (const [stem, sheet] of clubSpreadsheets(db, club.id, cli.language)) {
    const name = `${stem}.${format}`;
    await save(folder, name, await writeSpreadsheet(sheet, format)).catch(refuseFolder(folder));
    const file = join(folder, name);
    cli.print({ file, rows: sheet.rows.length }, file);
  }
}

export function exportCommand(cli: Cli): void {
  cli
    .command("export", {
      en: "write each finished match as a sheet",
      zh: "把每一局已结束的对局导出为记录单",
    })
    .requiredOption(
      "--out <folder>",
      cli.words({ en: "where to write them", zh: "导出到的文件夹" }),
    )
    .addOption(
      new Option(
        "--as <format>",
        cli.words({
          en: "write spreadsheets instead: matches, players' figures and standings",
          zh: "改为导出表格：对局、玩家数据和积分榜",
        }),
      ).choices(spreadsheetFormats),
    )
    .action(({ out, as }: { out: string; as?: SpreadsheetFormat }) => {
      return cli.withDatabase(({ db }) => run(cli, db, out, as));
    });
}
