import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { inClubGame } from "../../projections/projection.ts";
import { played, share } from "../figure-table.ts";
import { clubGameOf } from "../games.ts";
import type { FigureQuery } from "../queries.ts";
import { type FigureScope, type Sql, undated } from "../scope.ts";
import { betweenDates, bucketMonth, coveringDates, daysOf, inSegments } from "./segments.ts";

// The rollups tell how many of a figure's matches each month and each day has. So a page of those
// matches is read from the few days that it falls on, however rare the figure or late the page.

/** A figure as the rollups have it. Its row may be made of several keys. */
interface StoredFigure {
  readonly table: string;
  readonly measure: string;
  readonly keys: readonly string[];
}

interface Page {
  readonly only: FigureQuery["only"];
  readonly offset: number;
  readonly pageSize: number;
}

interface SpanCount {
  /** A month or a day. */
  readonly span: string;
  readonly count: number;
}

interface Located {
  readonly total: number;
  readonly spans: readonly string[];
  /** Among the matches of those months or days. */
  readonly offset: number;
}

/** Over rows of `day_rollups`: how many matches the figure has. */
function matchesOf({ keys: own, measure }: StoredFigure, only: Page["only"]): Sql {
  const isOwn = sql`key in (${sql.join(own)})`;
  if (measure !== share) {
    return sql`sum(${sql.ref(only ?? "matches")}) filter (where measure = ${measure} and ${isOwn})`;
  }
  const keys = { all: sql`true`, hits: isOwn, misses: sql`not ${isOwn}` };
  return sql`sum(matches) filter (where measure = ${played} and ${keys[only ?? "all"]})`;
}

/** The spans that hold the page. The latest come first, and the undated last. */
function narrow(counts: readonly SpanCount[], offset: number, pageSize: number): Located {
  const sortKey = ({ span }: SpanCount): string => (span === undated ? "" : span);
  const spans = counts.toSorted((one, other) => (sortKey(one) < sortKey(other) ? 1 : -1));
  const holding: string[] = [];
  let [total, skipped] = [0, 0];
  for (const { span, count } of spans) {
    if (total + count <= offset) skipped += count;
    else if (count > 0 && total < offset + pageSize) holding.push(span);
    total += count;
  }
  return { total, spans: holding, offset: offset - skipped };
}

export async function locatePage(
  db: Db,
  scope: FigureScope,
  figure: StoredFigure,
  { only, offset, pageSize }: Page,
): Promise<Located> {
  async function countBy(span: Sql, buckets: Sql): Promise<SpanCount[]> {
    const { rows } = await sql<SpanCount>`
      select ${span} as span, coalesce(${matchesOf(figure, only)}, 0) as count from day_rollups
      where ${inClubGame(clubGameOf(scope))} and "table" = ${figure.table} and ${inSegments(scope)} and ${buckets}
      group by 1`.execute(db);
    return rows;
  }

  const months = narrow(await countBy(bucketMonth, coveringDates(scope)), offset, pageSize);
  if (months.spans.length === 0) return months;
  const days = await countBy(
    sql`case when ${bucketMonth} = ${undated} then ${undated} else bucket end`,
    sql`(${sql.join(months.spans.map(daysOf), sql` or `)}) and ${betweenDates(scope)}`,
  );
  return { ...narrow(days, months.offset, pageSize), total: months.total };
}
