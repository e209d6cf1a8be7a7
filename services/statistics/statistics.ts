import type { Db } from "../../db/connection.ts";
import { makeFigureId } from "../engine/figure-words.ts";
import type { Aggregate } from "./aggregate.ts";
import { type FigureTable, isAverage } from "./figure-table.ts";
import { statisticsDefinition } from "./games.ts";
import { tablesIn } from "./namesakes.ts";
import { rateOf } from "./rate.ts";
import type { Rates, Statistics } from "./replies.ts";
import { clubAggregates, type LagPolicy } from "./rollups/read.ts";
import type { FigureScope } from "./scope.ts";

/** With no row, every rate is 0 of 0. */
export function ratesOf<Name extends string>(
  name: string,
  table: FigureTable<Name>,
  row?: Aggregate,
): Rates<Name> {
  const key = table.key && row ? row.key : null;
  const measures: FigureTable["measures"] = table.measures;
  const rates = Object.entries(measures).map(([measure, definition]) => {
    const figure = makeFigureId({ table: name, measure, key });
    return [measure, rateOf(figure, isAverage(definition), row?.sums[measure])];
  });
  return Object.fromEntries(rates);
}

/** Every table of the scope's game. Its folder's replies.ts gives the exact shape. */
export async function statisticsOf(
  db: Db,
  scope: FigureScope,
  lag: LagPolicy = "waits",
): Promise<Statistics> {
  const tables = tablesIn(scope, statisticsDefinition(scope).tables);
  const { aggregates, updating } = await clubAggregates(db, scope, tables, lag);
  const entries = Object.entries(tables).map(([name, table]) => {
    const rows = aggregates.get(name) ?? [];
    if (!table.key) return [name, ratesOf(name, table, rows[0])];
    return [name, rows.map((row) => ({ key: row.key, ...ratesOf(name, table, row) }))];
  });
  const matches = aggregates.get("outcomes")?.[0]?.matches ?? 0;
  return { matches, ...Object.fromEntries(entries), ...(updating && { updating }) };
}
