import { type RawBuilder, sql } from "kysely";
import { matchDate } from "./read.ts";

/** The player's team on the day of a match. Needs `matches`, and `season_matches` as `placed`. */
export function rosterTeam(player: RawBuilder<unknown>): RawBuilder<string | null> {
  return sql`(
    select team_id from signings
    where season_id = placed.season_id and player_id = ${player}
      and (since is null or since <= ${matchDate})
    order by since desc nulls last, created_at desc, id desc limit 1)`;
}
