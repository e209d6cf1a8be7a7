import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { FigureId } from "../../engine/figure-words.ts";
import { inClubGame } from "../../projections/projection.ts";
import type { FigureQuery } from "../replies.ts";
import { type Scope, type Sql, undated } from "../scope.ts";
import { share } from "../table.ts";
import { betweenDates, coveringDates, daysOf, inCells, monthOf } from "./cells.ts";
import { type PackedRow, unpack } from "./packed.ts";
import { clubGameOf } from "./sums.ts";

// The kept sums tell how many of a figure's matches each month and each day has. So a page of those
// matches is read from the few days that it falls on, however rare the figure or late the page.

interface Page {
  readonly only: FigureQuery["only"];
  readonly offset: number;
  readonly pageSize: number;
}

interface Located {
  readonly total: number;
  readonly spans: readonly string[];
  /** Among the matches of those months or days. */
  readonly offset: number;
}

function matchesIn(row: PackedRow, figure: FigureId, only: Page["only"]): number {
  const [key, matches] = row;
  const isOwn = key === (figure.key ?? "");
  if (figure.measure === share) return !only || isOwn === (only === "hits") ? matches : 0;
  return isOwn ? (unpack(figure.table, row).sums[figure.measure]?.[only ?? "matches"] ?? 0) : 0;
}

/** The spans that hold the page. The latest come first, and the undated last. */
function narrow(counts: Map<string, number>, offset: number, pageSize: number): Located {
  const sortKey = (span: string): string => (span === undated ? "" : span);
  const spans = [...counts].sort(([one], [other]) => (sortKey(one) < sortKey(other) ? 1 : -1));
  const holding: string[] = [];
  let [total, skipped] = [0, 0];
  for (const [span, count] of spans) {
    if (total + count <= offset) skipped += count;
    else if (count > 0 && total < offset + pageSize) holding.push(span);
    total += count;
  }
  return { total, spans: holding, offset: offset - skipped };
}

export async function locatePage(
  db: Db,
  scope: Scope,
  figure: FigureId,
  { only, offset, pageSize }: Page,
): Promise<Located> {
  async function countBy(
    spanOf: (bucket: string) => string,
    buckets: Sql,
  ): Promise<Map<string, number>> {
    const kept = await sql<{ bucket: string; rows: PackedRow[] }>`
      select bucket, rows from kept_sums
      where ${inClubGame(clubGameOf(scope))} and "table" = ${figure.table} and ${inCells(scope)} and ${buckets}
    `.execute(db);
    const counts = new Map<string, number>();
    for (const { bucket, rows } of kept.rows) {
      const count = rows.reduce((sum, row) => sum + matchesIn(row, figure, only), 0);
      counts.set(spanOf(bucket), (counts.get(spanOf(bucket)) ?? 0) + count);
    }
    return counts;
  }

  const months = narrow(await countBy(monthOf, coveringDates(scope)), offset, pageSize);
  if (months.spans.length === 0) return months;
  const days = await countBy(
    (bucket) => (monthOf(bucket) === undated ? undated : bucket),
    sql`(${sql.join(months.spans.map(daysOf), sql` or `)}) and ${betweenDates(scope)}`,
  );
  return { ...narrow(days, months.offset, pageSize), total: months.total };
}
