import type { Db } from "../../db/connection.ts";
import { makeFigureId } from "../engine/figure-words.ts";
import { countingOf } from "./games.ts";
import { averageOf, rateOf } from "./rate.ts";
import type { Rates, Statistics } from "./replies.ts";
import { clubTally, type Patience } from "./rollups/sums.ts";
import type { Scope } from "./scope.ts";
import { isAverage, type Table } from "./table.ts";
import type { TalliedRow } from "./tally.ts";

/** With no row, every rate is 0 of 0. */
export function ratesOf<Name extends string>(
  name: string,
  table: Table<Name>,
  row?: TalliedRow,
): Rates<Name> {
  const key = table.key && row ? row.key : null;
  const rates = Object.entries<Table["measures"][string]>(table.measures).map(
    ([measure, definition]) => {
      const figure = makeFigureId({ table: name, measure, key });
      return [measure, (isAverage(definition) ? averageOf : rateOf)(figure, row?.sums[measure])];
    },
  );
  return Object.fromEntries(rates);
}

/** Every table of the scope's game. Its folder's replies.ts gives the exact shape. */
export async function statisticsOf(
  db: Db,
  scope: Scope,
  patience: Patience = "waits",
): Promise<Statistics> {
  const { tables } = countingOf(scope);
  const { tallied, updating } = await clubTally(db, scope, tables, patience);
  const entries = Object.entries(tables).map(([name, table]) => {
    const rows = tallied.get(name) ?? [];
    if (!table.key) return [name, ratesOf(name, table, rows[0])];
    return [name, rows.map((row) => ({ key: row.key, ...ratesOf(name, table, row) }))];
  });
  const matches = tallied.get("outcomes")?.[0]?.matches ?? 0;
  return { matches, ...Object.fromEntries(entries), ...(updating && { updating }) };
}
