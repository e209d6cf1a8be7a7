import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { Versions } from "../engine/contract.ts";

/** Rows are derived, and versioned, for each game of each club apart. */
export interface ClubGame {
  readonly clubId: string;
  readonly game: string;
}

export function inClubGame({ clubId, game }: ClubGame): RawBuilder<unknown> {
  return sql`club_id = ${clubId} and game = ${game}`;
}

/** Rows that are derived from others. Any number of servers may work on them at once. */
export interface Projection {
  /** Also which of a game's `versions` is its own. */
  readonly name: Exclude<keyof Versions, "curves">;
  /** What it is derived from, and so is caught up first. */
  readonly after?: Projection;
  /** The tables of which the planner must hear as a long run changes them. */
  readonly analyze?: readonly string[];
  /** A query for the `club_id` and `game` that have work waiting. Without it, readers do the work. */
  behind?(): RawBuilder<unknown>;
  /** Short enough to keep no live match waiting. False if there was nothing to do. */
  step(db: Db, clubGame: ClubGame): Promise<boolean>;
  /** Makes work of everything. Not needed where each row says which version wrote it. */
  markStale?(db: Db, clubGame: ClubGame): Promise<unknown>;
}

export async function isBehind(
  db: Db,
  { behind }: Projection,
  clubGame: ClubGame,
): Promise<boolean> {
  if (!behind) return false;
  const { rows } = await sql`
    select from (${behind()}) as behind where ${inClubGame(clubGame)} limit 1`.execute(db);
  return rows.length > 0;
}
