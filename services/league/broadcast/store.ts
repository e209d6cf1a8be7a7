import { type RawBuilder, sql } from "kysely";
import type { Match } from "../../matches/match.ts";
import type { Matches } from "../../matches/matches.ts";
import { instant, named } from "../sql.ts";
import { playsIn } from "./maker.ts";
import { matchesAt, type Place } from "./place.ts";
import type { StoredLeaders } from "./standings.ts";

export interface Broadcast extends Place {
  readonly id: string;
  readonly key: string;
  readonly maker: { readonly id: string; readonly name: string };
  /** In seconds. */
  readonly delay: number;
  readonly passed: readonly string[];
  readonly withRoles: readonly string[];
  readonly standings: StoredLeaders | null;
  readonly madeAt: string;
  /** Those that it shows, each in its turn. */
  readonly matches: readonly Match[];
}

export function isAt({ clubId, dayId, table, matchId }: Place): RawBuilder<unknown> {
  return sql`club_id = ${clubId}
    and (match_id = ${matchId} or (day_id, table_number) = (${dayId}::uuid, ${table}::integer))`;
}

/**
 * The one way to a broadcast, which ends it if its maker has been seated. That is asked of the very
 * logs that it would show, so no step can go out that came after the seating.
 */
export async function findBroadcast(
  matches: Matches,
  where: RawBuilder<unknown>,
): Promise<Broadcast | null> {
  const { db } = matches;
  const { rows } = await sql<Omit<Broadcast, "matches">>`
    select id, key, club_id as "clubId", day_id as "dayId", table_number as "table",
      match_id as "matchId", ${named("accounts", sql`maker_id`)} as maker, delay,
      to_json(passed) as passed, to_json(with_roles) as "withRoles", standings,
      ${instant(sql`created_at`)} as "madeAt"
    from broadcasts where ${where} and exists (
      select from memberships as held
      where (held.club_id, held.account_id) = (broadcasts.club_id, maker_id) and role <> 'member')
  `.execute(db);
  const [found] = rows;
  if (!found) return null;
  const shown = await matchesAt(matches, found, found.passed);
  if (!(await playsIn(db, found.maker.id, shown, found.madeAt))) {
    return { ...found, matches: shown };
  }
  await db.deleteFrom("broadcasts").where("id", "=", found.id).execute();
  return null;
}
