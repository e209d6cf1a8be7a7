import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Scheme, Season } from "../seasons/replies.ts";
import { scoresOf } from "./lines.ts";
import type { Change, Preview, Standing } from "./replies.ts";
import { rescore } from "./rescore.ts";
import { scopeOf, type Unit } from "./scope.ts";
import { readSheets, type Sheet } from "./sheets.ts";
import { namesOf } from "./standings.ts";
import { tableOf } from "./table.ts";
import { readPenalties, type Tally } from "./tallies.ts";

function talliesOf(sheet: Sheet, scheme: Scheme): Tally[] {
  const { stageId, groupId, day } = sheet;
  return scoresOf(sheet, scheme).map(({ playerId, teamId, won, points, awarded }) => {
    const honours = {
      mvp: Number(awarded.mvp),
      svp: Number(awarded.svp),
      scapegoat: Number(awarded.scapegoat),
    };
    return {
      stageId,
      groupId,
      playerId,
      teamId,
      day,
      played: 1,
      won: Number(won),
      points,
      ...honours,
    };
  });
}

function changesBetween(before: readonly Standing[], after: readonly Standing[]): Change[] {
  const earlier = new Map(before.map(({ id, rank, points }) => [id, { rank, points }]));
  return after.flatMap(({ id, name, rank, points }) => {
    const was = earlier.get(id);
    if (!was || (was.rank === rank && was.points === points)) return [];
    return [{ id, name, before: was, after: { rank, points } }];
  });
}

/** Works the season out under another scheme, and keeps nothing of it. */
export async function previewScheme(db: Db, season: Season, scheme: Scheme): Promise<Preview> {
  await rescore(db, season.id);
  const sheets = await readSheets(
    db,
    sql`select match_id from season_matches
      where season_id = ${season.id} and playable and confirmed_at is not null`,
  );
  const penalties = await readPenalties(db, season.id);
  const before = sheets.map((sheet) => talliesOf(sheet, season.scheme));
  const after = sheets.map((sheet) => talliesOf(sheet, scheme));
  const names = await namesOf(db, season, [...before.flat(), ...penalties]);
  const changesOf = (unit: Unit): Change[] => {
    return changesBetween(
      tableOf(scopeOf(season, {}), unit, [...before.flat(), ...penalties], names),
      tableOf(scopeOf({ ...season, scheme }, {}), unit, [...after.flat(), ...penalties], names),
    );
  };
  const changed = after.filter((seats, match) => {
    return seats.some(({ points }, seat) => points !== before[match]?.[seat]?.points);
  });
  return {
    matches: sheets.length,
    changedMatches: changed.length,
    givenMatches: sheets.filter(({ seats }) => seats.some(({ given }) => given)).length,
    players: changesOf("player"),
    teams: changesOf("team"),
  };
}
