import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type ClubGame, inClubGame, type Projection } from "../../projections/projection.ts";
import { deriveOutdated, results } from "../../projections/results.ts";
import { versionIn, versionOf } from "../../projections/versions.ts";
import { pacedMap } from "../../time-slices.ts";
import { seasonBusy } from "../refusals.ts";
import { settleLots } from "../seasons/lots.ts";
import { asRows } from "../sql.ts";
import { scoresOf } from "./lines.ts";
import { readScorecards, type Scorecard } from "./scorecards.ts";

// Scores are derived. Nothing that changes a match has to know of them: every reader comes here first.

/** Few enough that their logs fit in memory, and that a live match is not kept waiting long. */
const matchesInBatch = 100;
const mostRounds = 10;

/** The matches whose scores are behind. One that is still being played has none to be behind. */
export function staleIn(seasonId: string, matchId?: string): RawBuilder<{ id: string }> {
  return sql`
    select match_id as id from season_matches,
      lateral (select game, length, matches.over from matches where id = match_id offset 0) as match
    where season_id = ${seasonId} and (match.over or playable)
      and (stale is not null or scored_length is distinct from length
        or ${versionIn("scored_version", "<", "scores")})
      ${matchId ? sql`and match_id = ${matchId}` : sql``}
      and (select closed_at is null from seasons where id = ${seasonId})`;
}

/** Gives how many were stored. One that has changed since its scorecard was read is left stale. */
async function store(db: Db, seasonId: string, cards: readonly Scorecard[]): Promise<number> {
  const scored = await pacedMap(cards, (card) => ({ card, scores: scoresOf(card) }));
  const stamps = cards.map(({ id, game, stale, length, playable, day }) => {
    const scored = { scored_length: length, scored_version: versionOf("scores", game) };
    return { match_id: id, stale, ...scored, playable, day };
  });
  const matches = scored.map(({ card, scores }) => {
    return { match_id: card.id, deeds: card.deeds, lines: scores.flatMap(({ lines }) => lines) };
  });
  const seats = scored.flatMap(({ card, scores }) => {
    return scores.map(({ seat, playerId, teamId, role, won, points, awarded }) => {
      const who = { player_id: playerId, team_id: teamId };
      return { match_id: card.id, seat, ...who, role, won, points, ...awarded };
    });
  });
  const ids = sql`${cards.map(({ id }) => id)}::uuid[]`;
  const isAccepted = sql`match_id = any(array(select match_id from accepted))`;
  const { rows } = await sql`
    with locked as (select match_id from season_matches where match_id = any(${ids}) order by 1 for no key update),
    accepted as (
      update season_matches as was set (stale, scored_length, scored_version, playable, day) =
        (null, given.scored_length, given.scored_version, given.playable, given.day)
      from ${asRows("season_matches", stamps)} as given
      where was.match_id = any(array(select match_id from locked)) and was.match_id = given.match_id
        and was.stale is not distinct from given.stale
        and coalesce(was.scored_length, 0) <= given.scored_length
        and exists (select from seasons where id = ${seasonId} and closed_at is null)
      returning was.match_id
    ),
    explained as (
      insert into match_scores select * from ${asRows("match_scores", matches)} where ${isAccepted}
      on conflict (match_id) do update set deeds = excluded.deeds, lines = excluded.lines
    ),
    scored as (
      insert into seat_scores select * from ${asRows("seat_scores", seats)} where ${isAccepted}
      on conflict (match_id, seat) do update
      set (player_id, team_id, role, won, points, mvp, svp, scapegoat) = (excluded.player_id,
        excluded.team_id, excluded.role, excluded.won, excluded.points, excluded.mvp, excluded.svp,
        excluded.scapegoat)
      returning match_id, seat
    ),
    dropped as (
      delete from seat_scores
      where ${isAccepted} and (match_id, seat) not in (select match_id, seat from scored)
    )
    select from accepted`.execute(db);
  return rows.length;
}

async function score(db: Db, seasonId: string, batch: readonly { id: string }[]): Promise<number> {
  const ids = sql`select unnest(${batch.map(({ id }) => id)}::uuid[])`;
  while (await deriveOutdated(db, sql`id = any(array(${ids}))`));
  return store(db, seasonId, await readScorecards(db, ids));
}

/** Brings an open season's lots and scores up to date, or those of one of its matches. */
export async function rescore(db: Db, seasonId: string, matchId?: string): Promise<void> {
  await settleLots(db, seasonId);
  for (let round = 0; round < mostRounds; round++) {
    const { rows } = await staleIn(seasonId, matchId).execute(db);
    let left = rows.length;
    for (let start = 0; start < rows.length; start += matchesInBatch) {
      left -= await score(db, seasonId, rows.slice(start, start + matchesInBatch));
    }
    if (left === 0) return;
  }
  throw seasonBusy();
}

function openSeasons(clubGame: ClubGame): RawBuilder<{ id: string }> {
  return sql`select id from seasons where ${inClubGame(clubGame)} and closed_at is null`;
}

/** It runs only when all are scored afresh, so that the first reader has less to wait for. */
export const scores: Projection = {
  name: "scores",
  after: results,
  async step(db, clubGame) {
    for (const { id } of (await openSeasons(clubGame).execute(db)).rows) {
      const { rows } = await sql<{ id: string }>`${staleIn(id)} limit ${matchesInBatch}`.execute(
        db,
      );
      if (rows.length > 0 && (await score(db, id, rows)) > 0) return true;
    }
    return false;
  },
  markStale: (db, clubGame) =>
    sql`
    update season_matches set stale = gen_random_uuid(), scored_length = null
    where season_id in (${openSeasons(clubGame)})`.execute(db),
};
