import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { inject } from "vitest";
import { type Database, openDatabase } from "../../db/connection.ts";

export type DatabaseKind = Database["kind"];

const serverUrl = inject("postgresUrl");

/** The kind that this run uses, unless a test asks for the other. */
export const defaultKind: DatabaseKind = serverUrl ? "postgres" : "embedded";

/** For suites that run on each database there is. */
export const databaseKinds: DatabaseKind[] = serverUrl ? ["postgres", "embedded"] : ["embedded"];

export interface EmptyDatabase {
  location: { url: string } | { folder: string };
  /** The environment in which a `fupan` process finds this database. */
  env: { DATABASE_URL: string; FUPAN_DATA?: string };
  drop(): Promise<void>;
}

async function onServer(url: string, statement: string) {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  await sql.unsafe(statement).finally(() => sql.end());
}

/** A place for a database, not yet opened: for tests that restart, or start other processes. */
export async function emptyDatabase(kind = defaultKind): Promise<EmptyDatabase> {
  if (kind === "embedded") {
    const folder = await mkdtemp(join(tmpdir(), "fupan-data-"));
    const drop = () => rm(folder, { recursive: true, force: true });
    return { location: { folder }, env: { DATABASE_URL: "", FUPAN_DATA: folder }, drop };
  }
  if (!serverUrl) throw new Error("This run has no PostgreSQL.");
  const name = `fupan_test_${randomBytes(8).toString("hex")}`;
  await onServer(serverUrl, `create database ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  const drop = () => onServer(serverUrl, `drop database if exists ${name} with (force)`);
  return { location: { url }, env: { DATABASE_URL: url }, drop };
}

/** A new, migrated database. Closing it drops it. */
export async function freshDatabase(kind = defaultKind): Promise<Database> {
  if (kind === "embedded") return openDatabase({ memory: true });
  const { location, drop } = await emptyDatabase(kind);
  const database = await openDatabase(location);
  return { ...database, close: () => database.close().finally(drop) };
}
