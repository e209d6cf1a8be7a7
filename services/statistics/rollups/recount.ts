import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { ClubGame } from "../../projections/projection.ts";
import type { Sql } from "../scope.ts";
import { recountDays } from "./days.ts";
import { holdsLock, marksOf, optimisticLock, staleBuckets } from "./marks.ts";
import { recountPlayers } from "./players.ts";

// Sums over separate matches add up. So a large club stores them for each day and for each player,
// and counts again only the buckets that a change has touched.

interface Recount {
  /** Few enough to keep a live match from waiting. */
  readonly bucketsPerStep: number;
  /** A club between the `clubSizes` waits for so many, or else counts its seats. */
  readonly mostAwaited: number;
  /** The end of a statement that counts these buckets and stores them, if we hold the lock. */
  count(clubGame: ClubGame, buckets: readonly string[]): Sql;
}

export const recounts: Readonly<Record<"day" | "player", Recount>> = {
  day: { bucketsPerStep: 6, mostAwaited: 24, count: recountDays },
  player: { bucketsPerStep: 10, mostAwaited: 75, count: recountPlayers },
};

/** More than these are thinned out before they are read. An import leaves one for every seat. */
const mostMarks = 2_000;

/** Puts one new mark in the place of all those of a bucket. */
async function thinOut(db: Db, lock: Sql, marks: Sql): Promise<void> {
  await sql`
    with ${lock},
    thinned as (delete from ${marks} and ${holdsLock} returning club_id, game, kind, bucket)
    insert into stale (club_id, game, kind, bucket) select distinct * from thinned`.execute(db);
}

/** False if no bucket of this kind was stale. */
export async function recount(
  db: Db,
  clubGame: ClubGame,
  kind: keyof typeof recounts,
): Promise<boolean> {
  const { bucketsPerStep, count } = recounts[kind];
  const lock = await optimisticLock(db, clubGame, "rollups");
  if (!lock) return false;
  const buckets = await staleBuckets(db, clubGame, kind, bucketsPerStep);
  if (buckets.length === 0) return false;
  const marks = sql`${marksOf(clubGame, kind)} and bucket = any(${buckets}::text[])`;
  // Read before counting, so that a mark is answered only if the change that made it was seen.
  const { rows } = await sql<{ id: string }>`
    select id from ${marks} limit ${mostMarks + 1}`.execute(db);
  if (rows.length > mostMarks) {
    await thinOut(db, lock, marks);
    return true;
  }
  // `is true` keeps the ids a hashed filter.
  await sql`
    with ${lock},
    answered as (
      delete from ${marks} and ${holdsLock}
        and (id = any(${rows.map(({ id }) => id)}::uuid[])) is true
    ),
    ${count(clubGame, buckets)}`.execute(db);
  return true;
}

/** Counts some stale buckets again. False if there were none. Any number of servers may try. */
export async function stepRollups(db: Db, clubGame: ClubGame): Promise<boolean> {
  return (await recount(db, clubGame, "day")) || recount(db, clubGame, "player");
}
