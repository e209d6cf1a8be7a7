import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { holdsLock, isCounted, json } from "../rollups/marks.ts";
import type { Sql } from "../scope.ts";
import { keyOf, type RatedMatch, type Strength, type Strengths } from "./strength.ts";

interface Placed extends RatedMatch {
  readonly id: string;
  readonly place: string;
}

export interface Batch {
  readonly matches: readonly Placed[];
  /** Where the next batch starts. Null if this is the last. */
  readonly next: string | null;
  /** The marks that rating these matches answers. */
  readonly marks: readonly string[];
  /** Whether matches that are rated already come at or after `from`, and must be taken back first. */
  readonly overtaken: boolean;
  /** The earliest place that is stale. Null if none is. */
  readonly from: string | null;
}

/** Of a row of `matches`, in the order of rating. */
export const place: Sql = sql`rating_place(played_on, created_at, id)`;

export function earliestMark(clubGame: ClubGame): Sql {
  return sql`select bucket from stale where kind = 'ratings' and ${inClubGame(clubGame)} order by bucket limit 1`;
}

/** One statement, so that a mark is answered only if the change that made it was seen. */
export async function readBatch(
  db: Db,
  clubGame: ClubGame,
  size: number,
): Promise<Batch | undefined> {
  const { rows } = await sql<Batch>`
    with start as (
      select bucket as place, exists (
        select from rated_matches where ${inClubGame(clubGame)} and place >= bucket
      ) as overtaken
      from (${earliestMark(clubGame)}) as earliest
    ),
    due as (
      select id, ${place} as place, winner, club_id as club, md5(board)::uuid as board from matches
      where ${isCounted(clubGame)}
        and ${place} >= (select place from start where not overtaken)
      order by ${place} limit ${size + 1}
    ),
    next as (select place from due order by place offset ${size})
    select place as "from", overtaken, (table next) as next,
      (
        select coalesce(json_agg(batch order by place), '[]') from (
          select *, (
            select coalesce(json_agg(
              json_build_object('player', player_id, 'side', side, 'won', won) order by seat), '[]')
            from match_seats where match_id = due.id
          ) as seats
          from due order by place limit ${size}
        ) as batch
      ) as matches,
      (
        select coalesce(json_agg(id), '[]') from stale
        where kind = 'ratings' and ${inClubGame(clubGame)} and not overtaken
          and bucket < coalesce((table next), 'z')
      ) as marks
    from start`.execute(db);
  return rows[0];
}

export async function readStrengths(
  db: Db,
  clubGame: ClubGame,
  matches: readonly RatedMatch[],
): Promise<Strengths> {
  const holders = matches.flatMap(({ club, board, seats }) => {
    return [club, board, ...seats.flatMap(({ player }) => player ?? [])];
  });
  const { rows } = await sql<Strength & { holder: string; side: string }>`
    select holder, side, mu, sigma, matches from ratings
    where ${inClubGame(clubGame)} and holder = any(${[...new Set(holders)]}::uuid[])`.execute(db);
  return new Map(rows.map(({ holder, side, ...strength }) => [keyOf(holder, side), strength]));
}

/** For a `with` clause, after `lock`. A null strength is deleted. */
export function writeStrengths(clubGame: ClubGame, strengths: Map<string, Strength | null>): Sql {
  const rows = [...strengths].map(([key, strength]) => {
    const [holder, side] = key.split("/");
    return { holder, side, ...strength };
  });
  return sql`
    given as (
      select * from jsonb_populate_recordset(null::ratings, ${json(rows)}) where ${holdsLock}
    ),
    forgotten as (
      delete from ratings where ${inClubGame(clubGame)}
        and holder = any(array(select holder from given where mu is null))
        and (holder, side) in (select holder, side from given where mu is null)
    ),
    written as (
      insert into ratings
      select ${clubGame.clubId}::uuid, ${clubGame.game}, holder, side, mu, sigma, matches
      from given where mu is not null
      on conflict (club_id, game, holder, side) do update
      set (mu, sigma, matches) = (excluded.mu, excluded.sigma, excluded.matches)
    )`;
}
