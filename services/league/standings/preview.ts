import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { scoresOf } from "../points/lines.ts";
import { rescore } from "../points/rescore.ts";
import type { Scheme } from "../points/scheme.ts";
import { readScorecards, type Scorecard } from "../points/scorecards.ts";
import { leftOut } from "../seasons/left-out.ts";
import type { EntrantKind, Season } from "../seasons/replies.ts";
import type { RankChange, SchemePreview, StandingsRow } from "./replies.ts";
import { rowsOf } from "./rows.ts";
import { scopeOf } from "./scope.ts";
import { namesOf } from "./standings.ts";
import { readPenalties, type Subtotal } from "./subtotals.ts";

function subtotalsOf(card: Scorecard, scheme: Scheme): Subtotal[] {
  const { stageId, groupId, day } = card;
  return scoresOf(card, scheme).map(({ playerId, teamId, won, points, awarded }) => {
    const origin = { stageId, groupId, playerId, teamId };
    const awards = {
      mvp: Number(awarded.mvp),
      svp: Number(awarded.svp),
      scapegoat: Number(awarded.scapegoat),
    };
    return { ...origin, day, played: 1, won: Number(won), points, ...awards };
  });
}

function changesBetween(
  before: readonly StandingsRow[],
  after: readonly StandingsRow[],
): RankChange[] {
  const earlier = new Map(before.map(({ id, rank, points }) => [id, { rank, points }]));
  return after.flatMap(({ id, name, rank, points }) => {
    const was = earlier.get(id);
    if (!was || (was.rank === rank && was.points === points)) return [];
    return [{ id, name, before: was, after: { rank, points } }];
  });
}

/** Works the season out under another scheme, and keeps nothing of it. */
export async function previewScheme(
  db: Db,
  season: Season,
  scheme: Scheme,
): Promise<SchemePreview> {
  await rescore(db, season.id);
  const cards = await readScorecards(
    db,
    sql`select match_id from season_matches
      where season_id = ${season.id} and playable and confirmed_at is not null
        and ${leftOut("season_matches")} is null`,
  );
  const penalties = await readPenalties(db, season.id);
  const before = cards.map((card) => subtotalsOf(card, season.scheme));
  const after = cards.map((card) => subtotalsOf(card, scheme));
  const names = await namesOf(db, season, [...before.flat(), ...penalties]);
  const changesOf = (kind: EntrantKind): RankChange[] => {
    return changesBetween(
      rowsOf(scopeOf(season, {}), kind, [...before.flat(), ...penalties], names),
      rowsOf(scopeOf({ ...season, scheme }, {}), kind, [...after.flat(), ...penalties], names),
    );
  };
  const changed = after.filter((seats, match) => {
    return seats.some(({ points }, seat) => points !== before[match]?.[seat]?.points);
  });
  return {
    matches: cards.length,
    changedMatches: changed.length,
    givenMatches: cards.filter(({ seats }) => seats.some(({ given }) => given)).length,
    players: changesOf("player"),
    teams: changesOf("team"),
  };
}
