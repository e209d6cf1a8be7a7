import type { SqlEngine } from "../dialect.ts";
import type { BackupRow } from "./dump.ts";

const batchLimits = { rows: 1_000, characters: 2_000_000 };

async function column(session: SqlEngine, query: string): Promise<string[]> {
  const { rows } = await session.run(query, []);
  return (rows as { value: string }[]).map(({ value }) => value);
}

/** The tables that the migrations so far have made. */
export function tablesIn(session: SqlEngine): Promise<string[]> {
  return column(
    session,
    `select tablename as value from pg_tables
     where schemaname = current_schema() and tablename not like 'kysely%'`,
  );
}

/** Takes off the foreign keys and triggers, and gives the statements that put them back. */
async function loosen(session: SqlEngine, tables: readonly string[]): Promise<string[]> {
  const { rows } = await session.run(
    `select conrelid::regclass::text as "table", quote_ident(conname) as name,
       pg_get_constraintdef(oid) as definition
     from pg_constraint where contype = 'f' and conrelid::regclass::text = any($1::text[])`,
    [tables],
  );
  const keys = rows as { table: string; name: string; definition: string }[];
  const loosening = [
    ...keys.map(({ table, name }) => `alter table ${table} drop constraint ${name}`),
    ...tables.map((table) => `alter table "${table}" disable trigger user`),
  ];
  await session.run(loosening.join(";"), []);
  return [
    ...keys.map(
      ({ table, name, definition }) => `alter table ${table} add constraint ${name} ${definition}`,
    ),
    ...tables.map((table) => `alter table "${table}" enable trigger user`),
  ];
}

async function* batchesOf(rows: AsyncIterable<BackupRow>): AsyncGenerator<[string, string[]]> {
  let [table, batch, characters] = ["", [] as string[], 0];
  for await (const [itsTable, row] of rows) {
    const isFull = batch.length >= batchLimits.rows || characters >= batchLimits.characters;
    if (isFull || itsTable !== table) {
      if (batch.length > 0) yield [table, batch];
      [table, batch, characters] = [itsTable, [], 0];
    }
    batch.push(row);
    characters += row.length;
  }
  if (batch.length > 0) yield [table, batch];
}

/**
 * Stores all of the rows or none. Each must name one of `tables`. They come in any order, and hold
 * what the triggers once wrote, so keys are checked at the end and triggers do not fire.
 */
export async function load(
  session: SqlEngine,
  tables: readonly string[],
  rows: AsyncIterable<BackupRow>,
): Promise<void> {
  await session.run("begin", []);
  try {
    const tightening = await loosen(session, tables);
    for await (const [table, batch] of batchesOf(rows)) {
      // Without `offset 0`, a row would be parsed once for each of its columns.
      await session.run(
        `insert into "${table}" select (parsed).* from (
           select line::"${table}" as parsed from json_array_elements_text($1::text::json) as line offset 0
         ) as given`,
        [JSON.stringify(batch)],
      );
    }
    await session.run([...tightening, "commit"].join(";"), []);
  } catch (error) {
    // A session that is lost has been rolled back already.
    await session.run("rollback", []).catch(() => {});
    throw error;
  }
}
