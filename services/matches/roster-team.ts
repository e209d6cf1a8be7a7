import { type RawBuilder, sql } from "kysely";

/** The day that a match counts on, as the database's `day_of` gives it. Needs `matches` in scope. */
export const matchDate = sql<string>`coalesce(played_on, (matches.created_at at time zone 'UTC')::date)`;

/**
 * The player's team on the day of a match. Needs `matches`, and `season_matches` as `placed`.
 * Merges ask the database's `signed_team`, so the two must choose the same signing.
 */
export function rosterTeam(player: RawBuilder<unknown>): RawBuilder<string | null> {
  return sql`(
    select team_id from signings
    where season_id = placed.season_id and player_id = ${player}
      and (since is null or since <= ${matchDate})
    order by since desc nulls last, created_at desc, id desc limit 1)`;
}
