import { Kysely, Migrator } from "kysely";
import { dialectOf, type Engine } from "./dialect.ts";
import { messageOf, OpenError } from "./errors.ts";
import { migrations } from "./migrations/index.ts";

/** Kysely's migrator holds an advisory lock, so nodes that start together take turns. */
export async function migrate(session: Engine, place: string): Promise<void> {
  const db = new Kysely<unknown>({ dialect: dialectOf(session, { transactions: true }) });
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const unknownMigration = /previously executed migration .* is missing/.test(messageOf(error));
  throw unknownMigration ? new OpenError("too-new", place) : error;
}

export async function isCurrent(engine: Engine): Promise<boolean> {
  const { rows } = await engine.run("select name from kysely_migration order by name", []);
  return JSON.stringify(rows) === JSON.stringify(Object.keys(migrations).map((name) => ({ name })));
}
