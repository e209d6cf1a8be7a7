import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { relationsOf } from "./games.ts";
import { estimateOf, onceEach } from "./rate.ts";
import type { TrendPoint } from "./replies.ts";
import type { PlayerScope } from "./scope.ts";

/** Each point is the rate over `window` matches, and the latest `points` are given. */
const trendLimits = { window: 20, points: 100 };

/** A player's form, the oldest first. Matches with no date come before all others. */
export async function trendOf(db: Db, scope: PlayerScope): Promise<TrendPoint[]> {
  const { rows } = await sql<Omit<TrendPoint, "estimate">>`
    with ${relationsOf(scope)}
    select match_id as match, row_number() over recent as number, played_on as "playedOn",
      own_won as won, sum(own_won::integer) over recent as count, count(*) over recent as "of"
    from played
    window recent as (
      order by played_on nulls first, created_at, match_id desc
      rows ${sql.lit(trendLimits.window - 1)} preceding
    )
    order by number desc limit ${trendLimits.points}`.execute(db);
  return rows
    .toReversed()
    .map((point) => ({ ...point, estimate: estimateOf(onceEach(point.count, point.of)) }));
}
