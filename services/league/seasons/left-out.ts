import { type RawBuilder, sql } from "kysely";
import type { LeftOut } from "../points/replies.ts";

/**
 * Why a row of `season_matches`, known by this name, counts in no table; or null if it does once
 * confirmed. Neither list depends on the row, so each is read once for all rows.
 */
export function leftOut(alias: string): RawBuilder<LeftOut | null> {
  const row = sql.table(alias);
  return sql`case
    when (${row}.season_id, ${row}.match_id) in (
      select lots.season_id, lots.match_id from lots
      where lots.withdrawn_at is null and lots.match_id is not null) then 'annulled'
    when ${row}.unscored
      or ${row}.stage_id in (select stages.id from stages where stages.unscored) then 'unscored'
    end`;
}
