import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Award, PointsColumn } from "../points/constants.ts";
import type { Thousandths } from "../points/thousandths.ts";
import { asRows, isOpen } from "../sql.ts";

/** A `total` rules: what the columns leave of it unexplained is a line of its own. */
export type GivenPoints = Readonly<Partial<Record<PointsColumn | "total", Thousandths>>>;

/** What is left out, or null, stays as it was. */
export interface SeatPlacing {
  readonly seat: number;
  /** With none, the seat plays for its player's team on that day. */
  readonly teamId?: string | null;
  /** With none, the scheme works the points out. */
  readonly given?: GivenPoints | null;
  readonly awards?: readonly Award[] | null;
  readonly note?: string | null;
}

export interface Placing {
  readonly matchId: string;
  readonly stageId: string;
  readonly groupId?: string | null;
  readonly label?: string | null;
  /** Whether it counts in no table. Left out, it stays as it was. */
  readonly unscored?: boolean | undefined;
  /** Never makes a draft of a match that is confirmed. */
  readonly confirmed?: boolean;
  readonly seats?: readonly SeatPlacing[];
}

export interface Placings {
  readonly seasonId: string;
  /** An account's id, or null on the command line. */
  readonly by: string | null;
  /** No match twice. */
  readonly matches: readonly Placing[];
}

/**
 * For a `with` clause, of which `placed (match_id)` lists the matches that are now in the season.
 * `among` selects the ids that may be placed: the club's own matches, of the season's game. One
 * that is in another season is left there, and a closed season takes none.
 */
export function placingOf(placings: Placings, among: RawBuilder<unknown>): RawBuilder<unknown> {
  const { seasonId, by } = placings;
  const now = new Date();
  const matches = placings.matches.map(
    ({ matchId, stageId, groupId, confirmed, label, unscored }) => {
      const confirmation = confirmed && { confirmed_at: now, confirmed_by: by };
      const place = { stage_id: stageId, group_id: groupId, label, unscored };
      return { match_id: matchId, ...place, ...confirmation };
    },
  );
  const seats = placings.matches.flatMap(({ matchId, seats = [] }) => {
    return seats.map(({ teamId, ...seat }) => ({ ...seat, match_id: matchId, team_id: teamId }));
  });
  const seatAfter = sql`(coalesce(excluded.team_id, was.team_id), coalesce(excluded.given, was.given),
    coalesce(excluded.awards, was.awards), coalesce(excluded.note, was.note))`;
  return sql`
    placed as (
      insert into season_matches as was
        (match_id, season_id, stage_id, group_id, label, unscored, placed_by, confirmed_at, confirmed_by)
      select match_id, ${seasonId}, stage_id, group_id, label, unscored, ${by}, confirmed_at, confirmed_by
      from ${asRows("season_matches", matches)}
      where match_id in (${among}) and ${isOpen(seasonId)}
      order by match_id
      on conflict (match_id) do update
      set stage_id = excluded.stage_id, group_id = excluded.group_id,
        label = coalesce(excluded.label, was.label),
        unscored = coalesce(excluded.unscored, was.unscored),
        confirmed_at = coalesce(was.confirmed_at, excluded.confirmed_at),
        confirmed_by = case when was.confirmed_at is null
          then excluded.confirmed_by else was.confirmed_by end
      where was.season_id = excluded.season_id
      returning match_id
    ),
    placed_seats as (
      insert into season_seats as was (season_id, match_id, seat, team_id, given, awards, note)
      select ${seasonId}, match_id, seat, team_id, given, awards, note
      from ${asRows("season_seats", seats)} where match_id in (select match_id from placed)
      on conflict (match_id, seat) do update set (team_id, given, awards, note) = ${seatAfter}
      where (was.team_id, was.given, was.awards, was.note) is distinct from ${seatAfter}
    )`;
}

/** One statement, safe to resend. Gives the ids of the matches that are now in the season. */
export async function placeMatches(db: Db, placings: Placings): Promise<Set<string>> {
  const own = sql`select matches.id from matches join seasons using (club_id, game)
    where seasons.id = ${placings.seasonId}
      and matches.id = any(${placings.matches.map(({ matchId }) => matchId)}::uuid[])`;
  const { rows } = await sql<{ match_id: string }>`
    with ${placingOf(placings, own)} select match_id from placed`.execute(db);
  return new Set(rows.map(({ match_id }) => match_id));
}
