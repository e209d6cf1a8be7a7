import { Kysely, Migrator } from "kysely";
import { dialectOf, type SqlEngine } from "./dialect.ts";
import { messageOf, OpenError } from "./errors.ts";
import { migrations } from "./migrations/index.ts";

/** Kysely's migrator holds an advisory lock, so nodes that start together take turns. */
export async function migrate(session: SqlEngine, place: string, upTo?: string): Promise<void> {
  const db = new Kysely<unknown>({ dialect: dialectOf(session, { transactions: true }) });
  const provider = { getMigrations: async () => migrations };
  const migrator = new Migrator({ db, provider });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (!error) return;
  const unknownMigration = /previously executed migration .* is missing/.test(messageOf(error));
  throw unknownMigration ? new OpenError("too-new", place) : error;
}

export async function appliedMigrations(engine: SqlEngine): Promise<string[]> {
  const kept = await engine.run("select 1 where to_regclass('kysely_migration') is not null", []);
  if (kept.rows.length === 0) return [];
  const { rows } = await engine.run("select name from kysely_migration", []);
  return (rows as { name: string }[]).map(({ name }) => name).sort();
}

export async function isCurrent(engine: SqlEngine): Promise<boolean> {
  return (await appliedMigrations(engine)).join() === Object.keys(migrations).join();
}
