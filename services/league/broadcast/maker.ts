import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Match } from "../../matches/match.ts";
import { playersSeatedBy } from "../../matches/names.ts";

/**
 * Whether the account is, claims to be, or since `since` has been a player whom any of these logs
 * ever seated. Asking the logs, and not the seats, means that a seat given up again still counts.
 */
export async function playsIn(
  db: Db,
  accountId: string,
  shown: readonly Match[],
  since: string,
): Promise<boolean> {
  const seated = shown.flatMap(({ events }) => events.flatMap(playersSeatedBy));
  if (seated.length === 0) return false;
  const [earliest] = [since, ...shown.flatMap(({ events }) => events[0]?.at ?? [])].sort();
  const { rows } = await sql`
    with own as (
      select player_id from memberships where account_id = ${accountId}
      union select player_id from player_claims where account_id = ${accountId}
      union select player_id from former_players
        where account_id = ${accountId} and until >= ${earliest}::timestamptz
    )
    select coalesce(merged_into, id) from players where id in (table own)
    intersect
    select coalesce(merged_into, id) from players where id = any(${seated}::uuid[])`.execute(db);
  return rows.length > 0;
}
