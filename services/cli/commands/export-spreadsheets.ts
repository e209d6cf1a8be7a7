import type { Db } from "../../../db/connection.ts";
import type { Language } from "../../engine/wording.ts";
import { matchesSpreadsheet } from "../../exchange/spreadsheets/export/matches.ts";
import { playersSpreadsheet } from "../../exchange/spreadsheets/export/players.ts";
import {
  standingsKinds,
  standingsSpreadsheet,
} from "../../exchange/spreadsheets/export/standings.ts";
import type { Spreadsheet } from "../../exchange/spreadsheets/file/write.ts";
import { listSeasons } from "../../league/seasons/read.ts";
import { standingsOf } from "../../league/standings/standings.ts";
import { gamesOf } from "../../statistics/boards.ts";

/** Each with its file's name, less the ending. */
export async function* clubSpreadsheets(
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
