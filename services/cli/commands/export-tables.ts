import type { Db } from "../../../db/connection.ts";
import type { Language } from "../../engine/wording.ts";
import { matchesSheet } from "../../exchange/spreadsheets/exports/matches.ts";
import { playersSheet } from "../../exchange/spreadsheets/exports/players.ts";
import { ranked, standingsSheet } from "../../exchange/spreadsheets/exports/standings.ts";
import type { Sheet } from "../../exchange/spreadsheets/file/write.ts";
import { listSeasons } from "../../league/seasons/read.ts";
import { standingsOf } from "../../league/standings/standings.ts";
import { gamesOf } from "../../statistics/boards.ts";

/** Each with its file's name, less the ending. */
export async function* clubSheets(
  db: Db,
  clubId: string,
  language: Language,
): AsyncGenerator<[string, Sheet]> {
  yield ["matches", await matchesSheet(db, clubId, {}, language)];
  for (const { game, matches } of (await gamesOf(db, { clubId })).games) {
    if (matches > 0) yield [`players-${game}`, await playersSheet(db, clubId, { game }, language)];
  }
  for (const { id, name } of await listSeasons(db, clubId)) {
    const standings = await standingsOf(db, clubId, id);
    // Two seasons may share a name, and a name may hold what a file's cannot.
    const season = `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${id.slice(0, 8)}`;
    for (const of of ranked.filter((each) => standings[each].length > 0)) {
      yield [`standings-${season}-${of}`, standingsSheet(standings, of, language)];
    }
  }
}
