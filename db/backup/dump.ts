import { sql } from "kysely";
import type { Database } from "../connection.ts";
import { migrations } from "../migrations/index.ts";
import { clubRelations, clubRows, tableNames } from "./tables.ts";

export const backupFormat = "fupan-backup/1";

/** A backup's first line. */
export interface BackupHead {
  readonly format: string;
  readonly at: string;
  /** Those that made its tables. */
  readonly migrations: readonly string[];
  /** Whether it is an owner's download, which has no passwords. */
  readonly oneClub: boolean;
}

/** Each later line: a table, and a row as PostgreSQL writes one in text, which loses nothing. */
export type BackupRow = readonly [table: string, row: string];

/** The last line. */
interface BackupEnd {
  readonly rows: number;
}

export interface BackupOwner {
  readonly clubId: string;
  readonly accountId: string;
}

type Source = Pick<Database, "db" | "snapshot">;

function selection(table: string, row = "t", where = "true"): string {
  return `select '${table}' as "table", ${row}::text as "row" from "${table}" as t where ${where}`;
}

/** Who is connected is not worth keeping. */
function everything(): string {
  const kept = tableNames.filter((table) => table !== "nodes" && table !== "presence");
  return kept.map((table) => selection(table)).join(" union all ");
}

/** The accounts that a club's rows name: by a foreign key, or as the actor of an event. */
async function mentions({ db }: Source): Promise<string> {
  const { rows } = await sql<{ table: keyof typeof clubRows; column: string }>`
    select conrelid::regclass::text as "table", attname as "column"
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = 'accounts'::regclass`.execute(db);
  const keys = rows.flatMap(({ table, column }) => {
    const taken = clubRows[table];
    return taken ? `select "${column}" from "${table}" where ${taken.where}` : [];
  });
  const actors = `select split_part(actor_id, ' ', 1)::uuid from events
    where ${clubRows.events?.where} and actor_id ~ '^[0-9a-f]{8}-'`;
  return [...keys, actors].join(" union ");
}

async function ofClub(source: Source, { clubId, accountId }: BackupOwner): Promise<string> {
  const selections = tableNames.flatMap((table) => {
    const taken = clubRows[table];
    if (!taken) return [];
    const changed =
      taken.changing && `jsonb_populate_record(t, jsonb_build_object(${taken.changing}))`;
    return selection(table, changed, taken.where);
  });
  const given = sql`club as (select ${sql.lit(clubId)}::uuid), requester as (select ${sql.lit(accountId)}::uuid)`;
  return `with ${given.compile(source.db).sql}, ${clubRelations}, mentioned as (${await mentions(source)})
    ${selections.join(" union all ")}`;
}

/**
 * The text of a backup, piece by piece: of the whole database, or of one club for its owner. It is
 * one query, so it shows one moment however much is written meanwhile.
 */
export async function* dump(
  source: Source,
  owner: BackupOwner | null,
  onRows: (rows: number) => void = () => {},
): AsyncGenerator<string> {
  const query = owner ? await ofClub(source, owner) : everything();
  const head: BackupHead = {
    format: backupFormat,
    at: new Date().toISOString(),
    migrations: Object.keys(migrations),
    oneClub: owner !== null,
  };
  yield `${JSON.stringify(head)}\n`;
  let rows = 0;
  for await (const batch of source.snapshot(query)) {
    const found = batch as { table: string; row: string }[];
    yield found.map(({ table, row }) => `${JSON.stringify([table, row])}\n`).join("");
    rows += found.length;
    onRows(rows);
  }
  const end: BackupEnd = { rows };
  yield `${JSON.stringify(end)}\n`;
}
