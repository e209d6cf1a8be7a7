import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { ClubRole } from "../club.ts";

/** What leads to a person in a club. */
interface Traces {
  /** Their own, their aliases, and those of players merged into them. */
  readonly names: readonly string[];
  /** The one that is linked to them, and any that was when it left the club. */
  readonly accounts: readonly { id: string; name: string; role: ClubRole | null }[];
}

export async function tracesOf(db: Db, clubId: string, playerId: string): Promise<Traces> {
  const { rows } = await sql<Traces>`
    with person as (select id, name from players where id = ${playerId} or merged_into = ${playerId}),
    last_links as (
      select distinct on (account_id) account_id, player_id
      from former_players join players on id = player_id
      where club_id = ${clubId} and not by_merge
      order by account_id, until desc
    ),
    linked as (
      select account_id, role from memberships where player_id = ${playerId}
      union all
      select account_id, null from last_links
      where player_id in (select id from person)
        and account_id not in (select account_id from memberships where club_id = ${clubId})
    )
    select (select json_agg(name) from person) as names,
      coalesce(json_agg(json_build_object('id', id, 'name', name, 'role', role)), '[]') as accounts
    from linked join accounts on id = account_id`.execute(db);
  return rows[0] ?? { names: [], accounts: [] };
}

/**
 * A PostgreSQL pattern that finds these names in running text: "Ann", but not "Announce". A single
 * character or a number would be found everywhere, and is left out.
 */
export function mentionsOf(names: readonly string[]): string {
  const telling = names.filter((name) => [...name].length > 1 && !/^\d+$/.test(name));
  const patterns = telling
    .toSorted((one, other) => other.length - one.length)
    .map((name) => {
      const before = /^[a-z\d]/i.test(name) ? "(?<![a-z0-9])" : "";
      const after = /[a-z\d]$/i.test(name) ? "(?![a-z0-9])" : "";
      return before + name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after;
    });
  const nothing = "a^";
  return patterns.join("|") || nothing;
}
