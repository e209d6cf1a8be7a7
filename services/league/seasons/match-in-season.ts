import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { noSuchSeat, notInSeason, notOver, notPlaceable } from "../refusals.ts";
import { isOpen } from "../sql.ts";
import { placeMatches } from "./placing.ts";
import { groupIn, readOpenSeason, stageIn, teamIn } from "./read.ts";
import type { Season } from "./replies.ts";

// What a judge does to one match of a season.

interface Place {
  /** The current stage, unless given. */
  readonly stageId?: string;
  readonly groupId?: string | null;
  /** Left out, it stays as it was. Empty, it is removed. */
  readonly label?: string;
  /** Left out, it stays as it was. */
  readonly unscored?: boolean | undefined;
}

export async function placeMatch(
  db: Db,
  season: Season,
  matchId: string,
  { stageId, groupId, label, unscored }: Place,
  by: string,
): Promise<void> {
  const stage = stageIn(season, stageId ?? season.currentStageId);
  if (groupId) groupIn(stage, groupId);
  const matches = [{ matchId, stageId: stage.id, groupId, label, unscored }];
  const placed = await placeMatches(db, { seasonId: season.id, by, matches });
  if (placed.size === 0) throw notPlaceable();
}

export interface MatchInSeason {
  readonly id: string;
  readonly season: Season;
  readonly over: boolean;
  readonly seats: number;
}

/** A match of the club that is in an open season. */
export async function readMatchInSeason(
  db: Db,
  clubId: string,
  id: string,
): Promise<MatchInSeason> {
  const { season_id, over, seats } = await db
    .selectFrom("season_matches")
    .innerJoin("matches", "matches.id", "match_id")
    .select(["season_id", "over", "seats"])
    .where("club_id", "=", clubId)
    .where("match_id", "=", id)
    .executeTakeFirstOrThrow(() => notInSeason());
  return { id, over, seats, season: await readOpenSeason(db, clubId, season_id) };
}

/** Its entries stay in the ledger, and count again if it is put back. */
export async function removeFromSeason(db: Db, { id, season }: MatchInSeason): Promise<void> {
  await db
    .deleteFrom("season_matches")
    .where("match_id", "=", id)
    .where(isOpen(season.id))
    .execute();
}

/** `by` is the judge who confirms it. Null makes it a draft again. */
export async function confirmMatch(
  db: Db,
  { id, season, over }: MatchInSeason,
  by: string | null,
): Promise<void> {
  if (by && !over) throw notOver();
  await db
    .updateTable("season_matches")
    .set({ confirmed_at: by === null ? null : new Date(), confirmed_by: by })
    .where("match_id", "=", id)
    .where("confirmed_at", by ? "is" : "is not", null)
    .where(isOpen(season.id))
    .execute();
}

/** For a substitute. Null leaves it to the roster. */
export async function setSeatTeam(
  db: Db,
  match: MatchInSeason,
  seat: number,
  teamId: string | null,
): Promise<void> {
  const { id, season } = match;
  if (seat > match.seats) throw noSuchSeat();
  if (teamId) teamIn(season, teamId);
  await sql`
    insert into season_seats (season_id, match_id, seat, team_id)
    select ${season.id}, ${id}, ${seat}, ${teamId} where ${isOpen(season.id)}
    on conflict (match_id, seat) do update set team_id = excluded.team_id`.execute(db);
}

/** Drops the points that came with a results table, so that the scheme works them out. */
export async function dropGivenPoints(db: Db, { id, season }: MatchInSeason): Promise<void> {
  await db
    .updateTable("season_seats")
    .set({ given: null })
    .where("match_id", "=", id)
    .where(isOpen(season.id))
    .execute();
}
