import { sql } from "kysely";
import type { ClubGame } from "../../projections/projection.ts";
import { summedMeasures } from "../figure-table.ts";
import { statisticsDefinition } from "../games.ts";
import type { Filter } from "../queries.ts";
import { type Sql, wholeMatch } from "../scope.ts";
import { holdsLock } from "./marks.ts";

// A player's sums between two dates are the difference of two running totals (`kept_careers`). So
// ordering the players takes as long for ten years as for a day.
//
// The totals are arrays, which no other rollup is. With 100,000 matches, ordering the players takes
// PostgreSQL 35 to 50 ms so. With a row for each day, adding up a year took 310 ms, and looking up
// two running totals for each player and season 830 ms.

/** Stores the running totals of the relation `own_seats`, if we hold the lock. */
export function insertRunningTotals(clubGame: ClubGame): Sql {
  const { relations, tables } = statisticsDefinition(clubGame);
  const measures = summedMeasures(tables.overall);
  const sumsOf = (part: "count" | "of"): Sql => {
    return sql.raw(`array[${measures.map(([, measure]) => `sum(${measure[part]})`)}]`);
  };
  const series = sql`player_id, season_id, measure, kind, board`;
  return sql`
    insert into kept_careers (club_id, game, ${series}, days, counts, ofs)
    with played as (select ${wholeMatch} from matches where id in (select id from own_seats)),
    seated as (select (own).* from own_seats),
    ${relations},
    daily as (
      select player_id, board, kind, season_id, played_on,
        ${sumsOf("count")} as counts, ${sumsOf("of")} as ofs
      from (select * from ${sql.raw(tables.overall.from)}) as own_figures
      join (select distinct id, played_on, board, kind, season_id from own_seats) as match
        on id = match_id
      where played_on is not null
      group by player_id, played_on, rollup((board, kind, season_id))
    ),
    running as (
      select ${series}, played_on, sum(count) over so_far as count, sum("of") over so_far as "of"
      from daily,
        unnest(${measures.map(([name]) => name)}::text[], counts, ofs) as sums (measure, count, "of")
      where count <> 0 or "of" <> 0
      window so_far as (partition by ${series} order by played_on)
    )
    select ${clubGame.clubId}::uuid, ${clubGame.game}, ${series}, array_agg(played_on order by played_on),
      array_agg(count order by played_on), array_agg("of" order by played_on)
    from running where ${holdsLock} group by ${series} order by measure, kind is null`;
}

/** A query for the rows of `kept_careers`, with the `count` and `of` gained between the dates. */
export function totalsBetween({ from, to }: Filter): Sql {
  // Without `offset 0` the arrays are searched again at each use, which takes 10 to 25 ms longer.
  return sql`
    select kept_careers.*, coalesce(counts[last], 0) - coalesce(counts[before], 0) as count,
      coalesce(ofs[last], 0) - coalesce(ofs[before], 0) as "of"
    from kept_careers, lateral (
      select ${from ? sql`width_bucket(${from}::date - 1, days)` : sql`0`} as before,
        ${to ? sql`width_bucket(${to}::date, days)` : sql`cardinality(days)`} as last
      offset 0
    ) as span
    where before < last`;
}
