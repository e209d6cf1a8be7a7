import { Rejection } from "../../errors/rejection.ts";
import type { SpreadsheetMatch } from "../../exchange/spreadsheets/read/match.ts";
import { inPoints } from "../../league/points/thousandths.ts";
import type { Cli } from "../cli.ts";
import { printable, printRefusal } from "../match-files.ts";
import { openSpreadsheetFile, printRefusedRows, printRows } from "../spreadsheet-files.ts";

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

export async function checkSpreadsheet(cli: Cli, file: string): Promise<void> {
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
