import { resolve } from "node:path";
import { Kysely } from "kysely";
import { dialectOf, type Engine } from "./dialect.ts";
import { openFolder } from "./embedded/folder.ts";
import { startThread } from "./embedded/thread.ts";
import { messageOf, OpenError } from "./errors.ts";
import { migrate } from "./migrate.ts";
import { openPool, openSession, placeOf } from "./postgres.ts";
import type { Tables } from "./tables.ts";

/**
 * On either database a `date` is read as `"2026-03-06"`, a `timestamptz` as a Date and a `bigint`
 * (such as a count) as a number. A `jsonb` parameter is an object, or a string of JSON.
 */
export type Db = Kysely<Tables>;

export type Location =
  /** `deadline` is how many milliseconds a statement may go unanswered. */
  | { readonly url: string; readonly deadline?: number }
  | { readonly folder: string }
  | { readonly memory: true };

export interface Database {
  readonly db: Db;
  readonly kind: "postgres" | "embedded";
  close(): Promise<void>;
}

async function openPostgres(url: string, deadline?: number): Promise<Engine> {
  const place = placeOf(url);
  const session = openSession(url);
  try {
    await session.run("select 1", []).catch((error: unknown) => {
      throw new OpenError("unreachable", place, messageOf(error));
    });
    await migrate(session, place);
  } finally {
    await session.close();
  }
  return openPool(url, deadline);
}

async function openEmbedded(folder: string | null): Promise<Engine> {
  const engine = folder === null ? await startThread(null) : await openFolder(folder);
  try {
    await migrate(engine, folder ?? "memory");
    return engine;
  } catch (error) {
    await engine.close();
    throw error;
  }
}

function databaseOf(kind: Database["kind"], engine: Engine): Database {
  const db = new Kysely<Tables>({ dialect: dialectOf(engine, { transactions: false }) });
  let closing: Promise<void> | undefined;
  return { db, kind, close: () => (closing ??= engine.close()) };
}

/** Opens a database, and brings its tables up to date. */
export async function openDatabase(location: Location): Promise<Database> {
  if ("url" in location) {
    return databaseOf("postgres", await openPostgres(location.url, location.deadline));
  }
  const folder = "folder" in location ? resolve(location.folder) : null;
  return databaseOf("embedded", await openEmbedded(folder));
}
