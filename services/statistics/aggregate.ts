import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import type { SumColumns } from "../../db/tables/ratings.ts";
import {
  type FigureTable,
  type FigureTables,
  type Measure,
  missed,
  played,
  share,
  summedMeasures,
} from "./figure-table.ts";
import { addSums, onceEach, type Sums } from "./rate.ts";
import type { Sql } from "./scope.ts";

/** The sums of one measure, in one row of one table. */
export interface MeasureRow extends SumColumns {
  readonly table: string;
  readonly key: string;
  readonly measure: string;
}

export interface Aggregate {
  readonly key: string;
  readonly matches: number;
  /** By measure. One that nothing has added to is left out. */
  readonly sums: Readonly<Record<string, Sums>>;
}

/** The rows of each table, by its name. */
export type Aggregates = Map<string, Aggregate[]>;

const sumColumns: readonly (keyof SumColumns)[] = [
  "count",
  "of",
  "squares",
  "matches",
  "hits",
  "misses",
  "count_squares",
  "products",
];

/** For a `select` list: the sums of the measure rows that are grouped together. */
export const addedUp: Sql = sql.raw(
  sumColumns.map((column) => `sum("${column}") as "${column}"`).join(),
);

/** Over rows that each hold one match's `count` and `of`. What the table has no use for is 0. */
function aggregatesOf(
  table: FigureTable,
  measure: Measure,
  index: number,
): Record<keyof SumColumns, string> {
  const [count, of] = [`count${index}`, `of${index}`];
  const needsSpread = measure.average || table.bySeat;
  return {
    count: `sum(${count})`,
    of: `sum(${of})`,
    squares: `sum(${of} * ${of})`,
    matches: `count(*) filter (where ${of} > 0)`,
    hits: table.countsHits ? `count(*) filter (where ${count} > 0)` : "0",
    misses: table.countsHits ? `count(*) filter (where ${missed(measure, count, of)})` : "0",
    count_squares: needsSpread ? `sum(${count} * ${count})` : "0",
    products: needsSpread ? `sum(${count} * ${of})` : "0",
  };
}

/** Adds up within each match first, since the interval needs to know how chances are bunched. */
function measureRowsOf(name: string, table: FigureTable): string {
  const measures = summedMeasures(table);
  const within = measures.map(([, { count, of }], index) => {
    return `sum(${count})::integer as count${index}, sum(${of})::integer as of${index}`;
  });
  const across = measures.map(([, measure], index) => aggregatesOf(table, measure, index));
  // The arrays are unnested in step, which gives each measure its row.
  const names = `unnest(array[${measures.map(([measure]) => `'${measure}'`)}]) as measure`;
  const sums = sumColumns.map((column) => {
    return `unnest(array[${across.map((aggregates) => aggregates[column])}]) as "${column}"`;
  });
  return `
    select '${name}' as "table", key, ${names}, ${sums} from (
      select (${table.key ?? "''"})::text as key, ${within} from ${table.from}
      group by ${table.bySeat ? "match_id, seat" : "match_id"}, 1
    ) as each_match
    where key is not null group by key`;
}

/** A query for the `MeasureRow`s of all these tables. */
export function aggregateQuery(tables: FigureTables): Sql {
  const selects = Object.entries(tables).map(([name, table]) => measureRowsOf(name, table));
  return sql`
    select * from (${sql.raw(selects.join(" union all "))}) as sums where count <> 0 or "of" <> 0`;
}

/** Gathers one table's measures by their key. */
export function byKey(table: FigureTable, rows: readonly MeasureRow[]): Aggregate[] {
  const gathered = new Map<string, Record<string, Sums>>();
  for (const row of rows) {
    const { measure, count, of, squares, matches, count_squares, products } = row;
    const key = table.rowOf?.(row.key) ?? row.key;
    const sums = gathered.get(key) ?? {};
    const own = { count, of, squares, matches, countSquares: count_squares, products };
    sums[measure] = sums[measure] ? addSums(own, sums[measure]) : own;
    gathered.set(key, sums);
  }
  const keyed = [...gathered].map(([key, sums]) => {
    return { key, matches: sums[played]?.matches ?? 0, sums };
  });
  const all = keyed.reduce((sum, row) => sum + row.matches, 0);
  for (const { sums, matches } of keyed) sums[share] = onceEach(matches, all);
  const keys = new Intl.Collator("en", { numeric: true });
  return keyed.sort((one, other) => {
    const commoner = table.inKeyOrder ? 0 : other.matches - one.matches;
    return commoner || keys.compare(one.key, other.key);
  });
}

export function byTable(tables: FigureTables, rows: readonly MeasureRow[]): Aggregates {
  return new Map(
    Object.entries(tables).map(([name, table]) => {
      const own = rows.filter((row) => row.table === name);
      return [name, byKey(table, own)];
    }),
  );
}

/** One statement counts all the tables, so they tell of the same matches. */
export async function aggregate(db: Db, relations: Sql, tables: FigureTables): Promise<Aggregates> {
  const { rows } = await sql<MeasureRow>`with ${relations} ${aggregateQuery(tables)}`.execute(db);
  return byTable(tables, rows);
}
