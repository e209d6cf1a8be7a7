import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { onceEach, type Sums } from "./rate.ts";
import type { Sql } from "./scope.ts";
import { missed, share, summedMeasures, type Table } from "./table.ts";

export interface TalliedRow {
  readonly table: string;
  readonly key: string;
  readonly matches: number;
  readonly sums: Readonly<Record<string, Sums>>;
}

/** The rows of each table, by its name. */
export type Tally = Map<string, TalliedRow[]>;

/** Adds up within each match first, since the interval needs to know how chances are bunched. */
function sumsOf(name: string, table: Table): string {
  const measures = summedMeasures(table);
  const within = measures.flatMap(([, { count, of }], index) => {
    return [`sum(${count})::integer as count${index}`, `sum(${of})::integer as of${index}`];
  });
  const across = measures.map(([measure, definition], index) => {
    const spread = `, 'countSquares', sum(count${index} * count${index}),
      'products', sum(count${index} * of${index})`;
    const sorting = `, 'hits', count(*) filter (where count${index} > 0),
      'misses', count(*) filter (where ${missed(definition, `count${index}`, `of${index}`)})`;
    return `'${measure}', json_build_object(
      'count', sum(count${index}), 'of', sum(of${index}), 'squares', sum(of${index} * of${index}),
      'matches', count(*) filter (where of${index} > 0)
      ${definition.average || table.bySeat ? spread : ""}${table.sorted ? sorting : ""})`;
  });
  const columns = [`(${table.key ?? "''"})::text as key`, ...within];
  const unit = table.bySeat ? "match_id, seat" : "match_id";
  return `
    select '${name}' as "table", key, count(*) as matches,
      json_build_object(${across.join(", ")}) as sums
    from (select ${columns.join(", ")} from ${table.from} group by ${unit}, 1) as each_match
    where key is not null group by key`;
}

function finish(table: Table, rows: readonly TalliedRow[]): TalliedRow[] {
  const all = rows.reduce((sum, row) => sum + row.matches, 0);
  const keys = new Intl.Collator("en", { numeric: true });
  return rows
    .map((row) => ({ ...row, sums: { ...row.sums, [share]: onceEach(row.matches, all) } }))
    .sort((one, other) => {
      const commoner = table.inKeyOrder ? 0 : other.matches - one.matches;
      return commoner || keys.compare(one.key, other.key);
    });
}

/** A query for the rows of all these tables. */
export function tallying(tables: Readonly<Record<string, Table>>): Sql {
  const selects = Object.entries(tables).map(([name, table]) => sumsOf(name, table));
  return sql.raw(selects.join(" union all "));
}

export function byTable(
  tables: Readonly<Record<string, Table>>,
  rows: readonly TalliedRow[],
): Tally {
  return new Map(
    Object.entries(tables).map(([name, table]) => {
      const own = rows.filter((row) => row.table === name);
      return [name, finish(table, own)];
    }),
  );
}

/** One statement counts all the tables, so they tell of the same matches. */
export async function tally(
  db: Db,
  relations: Sql,
  tables: Readonly<Record<string, Table>>,
): Promise<Tally> {
  const { rows } = await sql<TalliedRow>`with ${relations} ${tallying(tables)}`.execute(db);
  return byTable(tables, rows);
}
