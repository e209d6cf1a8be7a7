import { sql } from "kysely";
import type { Filter } from "../queries.ts";
import { type FigureScope, onBoards, type Sql, undated } from "../scope.ts";

// A segment is the matches that no filter of board, kind or season tells apart. Each has its own rollups.

/** The segment of a row of `matches`. */
export const segmentColumns: Sql = sql`
  board, kind, (select season_id from season_matches where match_id = matches.id) as season_id`;

/** Holds for the rollups that the filter takes in, whatever its dates. */
export function inSegments(scope: FigureScope): Sql {
  const { kind, season } = scope;
  const conditions = [
    sql`kind is not null`,
    onBoards(scope),
    kind && sql`kind = ${kind}`,
    season && sql`season_id = ${season}`,
  ];
  return sql.join(conditions.filter(Boolean), sql` and `);
}

/** A player also has a row for all segments together. */
export function inPlayerSegments(filter: FigureScope): Sql {
  return filter.board || filter.kind || filter.season ? inSegments(filter) : sql`kind is null`;
}

/** `2026-03`, or `undated`. */
export function monthOf(day: string): string {
  return day.slice(0, undated.length);
}

/** The same, of a row of `day_rollups`. */
export const bucketMonth: Sql = sql`left(bucket, ${sql.lit(undated.length)})`;

/** Holds for the rows of `day_rollups` of one month's days. */
export function daysOf(month: string): Sql {
  return sql`not monthly and bucket > ${month} and bucket < ${`${month}.`}`;
}

/** Holds for the rows of `day_rollups` of any days between the filter's dates. */
export function betweenDates({ from, to }: Filter): Sql {
  if (!from && !to) return sql`true`;
  return sql`bucket between ${from ?? "0"} and ${to ?? "9999"}`;
}

function endsItsMonth(day: string): boolean {
  return new Date(Date.parse(day) + 86_400_000).getUTCDate() === 1;
}

/** Holds for the fewest rows of `day_rollups` that cover the dates: months, and days at either end. */
export function coveringDates(filter: Filter): Sql {
  const { from, to } = filter;
  const cut = [from && !from.endsWith("-01") && from, to && !endsItsMonth(to) && to];
  const cutMonths = cut.flatMap((day) => (day ? monthOf(day) : []));
  const months = betweenDates({ from: from && monthOf(from), to: to && monthOf(to) });
  const parts = [
    sql`(monthly and ${months} and bucket <> all(${cutMonths}::text[]))`,
    ...cutMonths.map((month) => sql`(${daysOf(month)} and ${betweenDates(filter)})`),
  ];
  return sql`(${sql.join(parts, sql` or `)})`;
}
