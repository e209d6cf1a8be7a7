import { resolve } from "node:path";
import { Kysely } from "kysely";
import { type Bell, bellAt, noBell } from "./bell.ts";
import { dialectOf, type Engine } from "./dialect.ts";
import { openFolder, visitFolder } from "./embedded/folder.ts";
import { startThread } from "./embedded/thread.ts";
import { messageOf, OpenError } from "./errors.ts";
import { isCurrent, migrate } from "./migrate.ts";
import { openPool, openSession, placeOf } from "./postgres.ts";
import type { Tables } from "./tables.ts";

/**
 * On either database a `date` is read as `"2026-03-06"`, a `timestamptz` as a Date and a `bigint`
 * (such as a count) as a number. A `jsonb` parameter is an object, or a string of JSON.
 */
export type Db = Kysely<Tables>;

/** One process holds a folder. A `host` lets others in; a `guest` goes through a host it finds. */
export type Sharing = "host" | "guest";

export type Location =
  /** `deadline` is how many milliseconds a statement may go unanswered. */
  | { readonly url: string; readonly deadline?: number }
  | { readonly folder: string; readonly sharing?: Sharing }
  | { readonly memory: true };

export interface Database {
  readonly db: Db;
  readonly kind: "postgres" | "embedded";
  readonly bell: Bell;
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

async function migrated<Opened extends Engine>(engine: Opened, place: string): Promise<Opened> {
  try {
    await migrate(engine, place);
    return engine;
  } catch (error) {
    await engine.close();
    throw error;
  }
}

/** A guest cannot migrate, so it goes in only where the tables are just those that it knows. */
async function openAsGuest(folder: string, inUse: OpenError): Promise<Engine> {
  const engine = await visitFolder(folder);
  if (engine && (await isCurrent(engine))) return engine;
  await engine?.close();
  throw inUse;
}

async function openEmbedded(folder: string, sharing?: Sharing): Promise<Engine> {
  try {
    const engine = await migrated(await openFolder(folder), folder);
    if (sharing === "host") engine.admitGuests();
    return engine;
  } catch (error) {
    const inUse = error instanceof OpenError && error.fault === "in-use";
    if (inUse && sharing === "guest") return openAsGuest(folder, error);
    throw error;
  }
}

function databaseOf(kind: Database["kind"], engine: Engine, bell: Bell = noBell): Database {
  const db = new Kysely<Tables>({ dialect: dialectOf(engine, { transactions: false }) });
  let closing: Promise<void> | undefined;
  return { db, kind, bell, close: () => (closing ??= bell.close().then(engine.close)) };
}

/** Opens a database, and brings its tables up to date. */
export async function openDatabase(location: Location): Promise<Database> {
  if ("url" in location) {
    const engine = await openPostgres(location.url, location.deadline);
    return databaseOf("postgres", engine, bellAt(location.url));
  }
  if ("folder" in location) {
    return databaseOf("embedded", await openEmbedded(resolve(location.folder), location.sharing));
  }
  return databaseOf("embedded", await migrated(await startThread(null), "memory"));
}
