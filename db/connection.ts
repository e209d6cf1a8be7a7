import { resolve } from "node:path";
import { Kysely } from "kysely";
import { type DatabaseSnapshot, heldSnapshot, sessionSnapshot } from "./backup/snapshot.ts";
import { dialectOf, type SqlEngine } from "./dialect.ts";
import { connectToFolder, openFolder } from "./embedded/folder.ts";
import { startThread } from "./embedded/thread.ts";
import { OpenError } from "./errors.ts";
import { openFirstSession, placeOf } from "./first-session.ts";
import { isCurrent, migrate } from "./migrate.ts";
import { type Notifier, postgresNotifier, silentNotifier } from "./notifier.ts";
import { openPool, openSession } from "./postgres.ts";
import type { DatabaseSchema } from "./schema.ts";

/**
 * On either database a `date` is read as `"2026-03-06"`, a `timestamptz` as a Date and a `bigint`
 * (such as a count) as a number. A `jsonb` parameter is an object, or a string of JSON.
 */
export type Db = Kysely<DatabaseSchema>;

/** One process holds a folder. A `server` lets others in; a `client` goes through one it finds. */
export type FolderSharing = "server" | "client";

export type Location =
  /** `deadline` is how many milliseconds a statement may go unanswered. */
  | { readonly url: string; readonly deadline?: number }
  | { readonly folder: string; readonly sharing?: FolderSharing }
  | { readonly memory: true };

export interface Database {
  readonly db: Db;
  readonly kind: "postgres" | "embedded";
  readonly notifier: Notifier;
  readonly snapshot: DatabaseSnapshot;
  close(): Promise<void>;
}

async function openPostgres(url: string, deadline?: number): Promise<SqlEngine> {
  const session = await openFirstSession(url);
  await migrate(session, placeOf(url)).finally(session.close);
  return openPool(url, deadline);
}

async function migrated<Opened extends SqlEngine>(engine: Opened, place: string): Promise<Opened> {
  try {
    await migrate(engine, place);
    return engine;
  } catch (error) {
    await engine.close();
    throw error;
  }
}

/** A client cannot migrate, so it goes in only where the tables are just those that it knows. */
async function openAsClient(folder: string, inUse: OpenError): Promise<SqlEngine> {
  const engine = await connectToFolder(folder);
  if (engine && (await isCurrent(engine))) return engine;
  await engine?.close();
  throw inUse;
}

async function openEmbedded(folder: string, sharing?: FolderSharing): Promise<SqlEngine> {
  try {
    const engine = await migrated(await openFolder(folder), folder);
    if (sharing === "server") engine.acceptClients();
    return engine;
  } catch (error) {
    const inUse = error instanceof OpenError && error.fault === "in-use";
    if (inUse && sharing === "client") return openAsClient(folder, error);
    throw error;
  }
}

/** With no `url`, it is the embedded one. */
function databaseOf(engine: SqlEngine, url?: string): Database {
  const notifier = url ? postgresNotifier(url) : silentNotifier;
  let closing: Promise<void> | undefined;
  return {
    db: new Kysely<DatabaseSchema>({ dialect: dialectOf(engine, { transactions: false }) }),
    kind: url ? "postgres" : "embedded",
    notifier,
    snapshot: url ? sessionSnapshot(() => openSession(url)) : heldSnapshot(engine),
    close: () => (closing ??= notifier.close().then(engine.close)),
  };
}

/** Opens a database, and brings its tables up to date. */
export async function openDatabase(location: Location): Promise<Database> {
  if ("url" in location) {
    return databaseOf(await openPostgres(location.url, location.deadline), location.url);
  }
  if ("folder" in location) {
    return databaseOf(await openEmbedded(resolve(location.folder), location.sharing));
  }
  return databaseOf(await migrated(await startThread(null), "memory"));
}

/** A session that nobody shares, and so one that may hold a transaction. It migrates nothing. */
export async function openExclusive(
  location: Location,
): Promise<{ session: SqlEngine; place: string }> {
  if ("url" in location)
    return { session: await openFirstSession(location.url), place: placeOf(location.url) };
  if ("memory" in location) return { session: await startThread(null), place: "memory" };
  const place = resolve(location.folder);
  return { session: await openFolder(place), place };
}
