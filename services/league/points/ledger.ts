import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { holderOf, instant, named } from "../sql.ts";
import type { LedgerEntry, LedgerPage } from "./replies.ts";
import { inPoints } from "./thousandths.ts";

const match = sql`(
  select json_build_object('id', id, 'name', coalesce(nullif(label, ''), title))
  from matches left join season_matches on season_matches.match_id = id
  where id = point_entries.match_id)`;

const seated = sql`(
  select player_id from seat_scores
  where (match_id, seat) = (point_entries.match_id, point_entries.seat))`;

const withdrawal = sql`(
  select json_build_object('reason', reason, 'author', name, 'at', ${instant(sql`at`)})
  from point_entries as later join accounts on accounts.id = author_id
  where withdraws = point_entries.id)`;

interface Selection {
  readonly matchId?: string;
  readonly penaltiesOnly?: boolean;
  readonly limit?: number;
  readonly offset?: number;
}

/** The latest first. A withdrawal is told with the entry that it withdraws. */
export async function readEntries(
  db: Db,
  seasonId: string,
  which: Selection,
): Promise<LedgerEntry[]> {
  const { rows } = await sql<LedgerEntry>`
    select point_entries.id, kind, ${match} as match, seat, stage_id as "stageId",
      ${named("players", sql`coalesce(${holderOf("point_entries")}, ${seated})`)} as player,
      ${named("teams", sql`team_id`)} as team, subject, points, reason,
      accounts.name as author, ${instant(sql`at`)} as at, ${withdrawal} as withdrawal
    from point_entries
    join seasons on seasons.id = season_id
    join accounts on accounts.id = author_id
    where season_id = ${seasonId} and kind <> 'withdrawal'
      ${which.matchId ? sql`and match_id = ${which.matchId}` : sql``}
      ${which.penaltiesOnly ? sql`and match_id is null` : sql``}
    order by point_entries.at desc
    limit ${which.limit ?? null} offset ${which.offset ?? 0}`.execute(db);
  return rows.map((row) => ({ ...row, points: row.points === null ? null : inPoints(row.points) }));
}

const pageSize = 50;

export async function pageOfEntries(db: Db, seasonId: string, page: number): Promise<LedgerPage> {
  const { total } = await db
    .selectFrom("point_entries")
    .select(sql<number>`count(*)`.as("total"))
    .where("season_id", "=", seasonId)
    .where("kind", "<>", "withdrawal")
    .executeTakeFirstOrThrow();
  const entries = await readEntries(db, seasonId, {
    limit: pageSize,
    offset: (page - 1) * pageSize,
  });
  return { entries, total, page, pageSize };
}
