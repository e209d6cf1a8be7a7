import type { Viewer } from "../../engine/contract.ts";
import { noSuchSeat } from "../../engine/history/refusals.ts";
import { outlineOf } from "../../engine/history/status.ts";
import { Rejection } from "../../errors/rejection.ts";
import { faultAt } from "../../exchange/fault.ts";
import { formatOf } from "../../exchange/match-format.ts";
import type { RecordedMatch } from "../../exchange/recorder.ts";
import type { SpreadsheetMatch } from "../../exchange/spreadsheets/read/match.ts";
import { seenBy } from "../../exchange/story.ts";
import { inPoints } from "../../league/points/thousandths.ts";
import { viewerParser } from "../arguments.ts";
import type { Cli } from "../cli.ts";
import { listFiles, printable, printRefusal } from "../match-files.ts";
import {
  isSpreadsheet,
  openSpreadsheetFile,
  printRefusedRows,
  printRows,
} from "../spreadsheet-files.ts";

function outcomeOf(match: SpreadsheetMatch): object {
  const { first, game, competition, season, stage, group, label, playedOn, result } = match;
  const seats = match.seats.map(({ player, team, given, awards }, index) => {
    const { seat, role, side, won } = result.seats[index] ?? {};
    const points = given?.total === undefined ? null : inPoints(given.total);
    return { seat, player, team, role, side, won, points, awards };
  });
  const about = { competition, season, stage, group, label, playedOn };
  return { row: first.row, game: game.id, ...about, winner: result.winner, seats };
}

async function checkSpreadsheet(cli: Cli, file: string): Promise<void> {
  const table = await openSpreadsheetFile(cli, file);
  if (table instanceof Rejection) return printRefusal(cli, file, table);
  for (const { match, remarks } of table.entries) {
    if (match) printRows(cli, file, outcomeOf(match), remarks);
    else printRefusedRows(cli, file, remarks);
  }
  if (cli.json) return;
  const sound = table.entries.filter(({ match }) => match).length;
  const refused = table.entries.length - sound;
  const summary = cli.words({
    en: `a results table. Matches: ${sound} read, ${refused} refused.`,
    zh: `成绩表，${sound} 局无误，${refused} 局有误。`,
  });
  cli.print({}, printable(`${file}: ${summary}`));
}

function report(cli: Cli, file: string, recorded: RecordedMatch, viewer: Viewer): void {
  const { game, record } = recorded;
  const format = formatOf(recorded);
  if (typeof viewer === "number" && viewer > outlineOf(game, record).seats) {
    printRefusal(cli, file, faultAt(undefined, noSuchSeat(viewer)));
    return;
  }
  const seen = viewer === "judge" ? {} : { seen: seenBy(recorded, viewer) };
  const story = cli.json ? [] : format.story(recorded, viewer, cli.language);
  const lines = [file, ...story.map((line) => `  ${line}`)].map(printable);
  cli.print(
    { file, ok: true, ...format.outcome(recorded, viewer, cli.language), ...seen },
    lines.join("\n"),
  );
}

/** A function of its own, so that a refusal, whose stack holds the file's text, is let go before the next. */
async function checkMatch(cli: Cli, file: string, viewer: Viewer): Promise<void> {
  const recorded = await cli.readMatch(file, "");
  if (recorded instanceof Rejection) printRefusal(cli, file, recorded);
  else report(cli, file, recorded, viewer);
}

async function run(cli: Cli, paths: readonly string[], viewer: Viewer): Promise<void> {
  for (const file of await listFiles(paths)) {
    if (await isSpreadsheet(file)) await checkSpreadsheet(cli, file);
    else await checkMatch(cli, file, viewer);
  }
}

export function check(cli: Cli): void {
  cli
    .command("check", {
      en: "judge match files by the rules, with no database",
      zh: "按规则检查对局文件，不需要数据库",
    })
    .argument(
      "<files...>",
      cli.words({
        en: "sheets, scenarios, FanLang-9 files, results tables, or folders of them",
        zh: "记录单、局面文件、FanLang-9 文件、成绩表，或它们所在的文件夹",
      }),
    )
    .option(
      "--as <viewer>",
      cli.words({
        en: "show what a seat, or a spectator, saw",
        zh: "以某个座位或观众（spectator）的视角来看",
      }),
      viewerParser(cli),
    )
    .action((paths: string[], { as }: { as?: Viewer }) => run(cli, paths, as ?? "judge"));
}
