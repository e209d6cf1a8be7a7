import { sql } from "kysely";
import { countingOf } from "../games.ts";
import type { Filter } from "../replies.ts";
import { type Sql, wholeMatch } from "../scope.ts";
import { type Measure, share } from "../table.ts";
import { cellColumns, inPlayersCells } from "./cells.ts";
import { counted, isOurTurn, type Ledger, of } from "./ledger.ts";

// A player's sums between two dates are the difference of two running totals. So listing the
// players takes as long for ten years as for a day.

/** The game's overall measures, and `played`. */
function measuresOf(ledger: Ledger): [string, Measure][] {
  const overall = Object.entries(countingOf(ledger).tables.overall.measures);
  const summed = overall.filter((entry): entry is [string, Measure] => entry[1] !== share);
  return [["played", { count: "1", of: "0" }], ...summed];
}

/** A query for what each day added to each of these players' measures, cell by cell. */
function dailySums(ledger: Ledger, ids: readonly string[]): Sql {
  const { relations, tables } = countingOf(ledger);
  const measures = measuresOf(ledger);
  const sums = measures.map(([, { count, of }], index) => {
    return `sum(${count}) as count${index}, sum(${of}) as of${index}`;
  });
  const rows = measures.map(([name], index) => `('${name}', count${index}, of${index})`);
  // `offset 0` keeps the lookups by id, as in scope.ts.
  return sql`
    with played as not materialized (select ${wholeMatch} from matches),
    seated as not materialized (select * from match_seats where player_id = any(${ids}::uuid[])),
    ${relations}
    select measure, player_id, board, kind, season_id, played_on, count, "of" from (
      select player_id, board, kind, season_id, played_on, ${sql.raw(sums.join(", "))}
      from (select * from ${sql.raw(tables.overall.from)} offset 0) as hand, lateral (
        select ${cellColumns}, played_on from (select * from matches where id = hand.match_id offset 0) as matches
        where ${counted(ledger)} and played_on is not null
      ) as match
      group by 1, 2, 3, 4, 5
    ) as day, lateral (values ${sql.raw(rows.join(", "))}) as added (measure, count, "of")
    where count <> 0 or "of" <> 0`;
}

/** For a `with` clause: writes these players' careers afresh, if it is our turn. */
export function recountCareers(ledger: Ledger, ids: readonly string[]): Sql {
  const names = measuresOf(ledger).map(([name]) => name);
  return sql`
    forgotten as (
      delete from kept_careers where ${of(ledger)} and measure = any(${names}::text[])
        and player_id = any(${ids}::uuid[]) and ${isOurTurn}
    ),
    recounted as (
      insert into kept_careers
      select ${ledger.clubId}::uuid, ${ledger.game}, measure, player_id, board, kind, season_id,
        array_agg(played_on order by played_on), array_agg(count order by played_on),
        array_agg("of" order by played_on)
      from (
        select measure, player_id, board, kind, season_id, played_on,
          sum(sum(count)) over so_far as count, sum(sum("of")) over so_far as "of"
        from (${dailySums(ledger, ids)}) as daily
        group by measure, player_id, played_on, grouping sets ((board, kind, season_id), ())
        window so_far as (partition by measure, player_id, board, kind, season_id order by played_on)
      ) as running
      where ${isOurTurn} group by measure, player_id, board, kind, season_id
    )`;
}

/** A query for each player's `played`, and the `count` and `of` of one measure. */
export function careerTotals(ledger: Ledger, filter: Filter, measure: string): Sql {
  const { from, to } = filter;
  const gained = (column: string, name: string): Sql => {
    const totals = sql.ref(column);
    return sql`coalesce(sum(coalesce(${totals}[last], 0) - coalesce(${totals}[before], 0))
      filter (where measure = ${name}), 0)`;
  };
  return sql`
    select player_id, ${gained("counts", "played")} as played,
      ${gained("counts", measure)} as count, ${gained("ofs", measure)} as "of"
    from kept_careers, lateral (
      select ${from ? sql`width_bucket(${from}::date - 1, days)` : sql`0`} as before,
        ${to ? sql`width_bucket(${to}::date, days)` : sql`cardinality(days)`} as last
      offset 0
    ) as span
    where ${of(ledger)} and measure in ('played', ${measure}) and before < last
      and ${inPlayersCells(filter)}
    group by player_id`;
}
