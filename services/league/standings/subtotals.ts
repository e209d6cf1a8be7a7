import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Thousandths } from "../points/thousandths.ts";
import { leftOut } from "../seasons/left-out.ts";
import { holderOf } from "../sql.ts";
import type { PointsOrigin } from "./scope.ts";

/** A sum of seats, or with none played, a penalty. */
export interface Subtotal extends PointsOrigin {
  readonly played: number;
  readonly won: number;
  readonly points: Thousandths;
  readonly mvp: number;
  readonly svp: number;
  readonly scapegoat: number;
  /** The latest day in it. */
  readonly day: string;
}

function seatsOf(seasonId: string, condition: RawBuilder<unknown>): RawBuilder<unknown> {
  // `offset 0` holds the planner to a look-up by key.
  return sql`
    (select * from season_matches
      where season_id = ${seasonId} and playable and confirmed_at is not null and ${condition}
    ) as placed,
    lateral (select * from seat_scores where match_id = placed.match_id offset 0) as scored`;
}

/** For a `from` clause: every seat that counts. */
export function countedSeats(seasonId: string): RawBuilder<unknown> {
  return seatsOf(seasonId, sql`${leftOut("season_matches")} is null`);
}

/** The same, with those of matches that are unscored or annulled. */
export function confirmedSeats(seasonId: string): RawBuilder<unknown> {
  return seatsOf(seasonId, sql`true`);
}

export const originColumns = sql`
  stage_id as "stageId", group_id as "groupId", player_id as "playerId", team_id as "teamId"`;

/** Each seat's day, counted from 1970, and its points. As text, since only the leaders' are read. */
export interface DatedSubtotal extends Subtotal {
  readonly days: string;
  readonly gains: string;
}

/** Of the whole season, or of only these of its matches. */
export async function readSubtotals(
  db: Db,
  seasonId: string,
  only?: readonly string[],
): Promise<DatedSubtotal[]> {
  const among = only ? sql`where placed.match_id = any(${only}::uuid[])` : sql``;
  // The seats are sorted to be grouped, which is quickest with the player first.
  const { rows } = await sql<DatedSubtotal>`
    select ${originColumns}, count(*) as played, count(*) filter (where won) as won,
      sum(points) as points, count(*) filter (where mvp) as mvp, count(*) filter (where svp) as svp,
      count(*) filter (where scapegoat) as scapegoat, max(day) as day,
      array_to_string(array_agg(day - date '1970-01-01'), ' ') as days,
      array_to_string(array_agg(points), ' ') as gains
    from ${countedSeats(seasonId)} ${among}
    group by player_id, team_id, stage_id, group_id`.execute(db);
  return rows;
}

/** A player's penalty is not the team's, nor a team's its players'. */
export async function readPenalties(
  db: Db,
  seasonId: string,
): Promise<(Subtotal & { id: string })[]> {
  const { rows } = await sql<Subtotal & { id: string }>`
    select point_entries.id, stage_id as "stageId", null as "groupId", team_id as "teamId",
      ${holderOf("point_entries")} as "playerId", points, (at at time zone 'UTC')::date as day,
      0 as played, 0 as won, 0 as mvp, 0 as svp, 0 as scapegoat
    from point_entries join seasons on seasons.id = season_id
    where season_id = ${seasonId} and match_id is null and kind = 'penalty'
      and not exists (select from point_entries as later where withdraws = point_entries.id offset 0)
  `.execute(db);
  return rows;
}
