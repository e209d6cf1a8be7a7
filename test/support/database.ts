import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject } from "vitest";
import { type Database, openDatabase } from "../../db/connection.ts";
import { databaseAt, onServer } from "./database-server.ts";

export type DatabaseKind = Database["kind"];

const serverUrl = inject("postgresUrl");
const templates = inject("templates");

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

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), "fupan-data-"));
  const drop = () => rm(folder, { recursive: true, force: true });
  return { location: { folder }, env: { DATABASE_URL: "", FUPAN_DATA: folder }, drop };
}

async function newOnServer(template: string): Promise<EmptyDatabase> {
  if (!serverUrl) throw new Error("This run has no PostgreSQL.");
  const name = `fupan_test_${randomBytes(8).toString("hex")}`;
  await onServer(serverUrl, `create database ${name} template ${template}`);
  const url = databaseAt(serverUrl, name);
  const drop = () => onServer(serverUrl, `drop database if exists ${name} with (force)`);
  return { location: { url }, env: { DATABASE_URL: url }, drop };
}

/** Making a cluster takes seconds, so the first test to need one makes it for all. */
async function templateCluster() {
  const cluster = join(templates.folder, "pgdata");
  if (existsSync(cluster)) return cluster;
  const folder = await mkdtemp(join(templates.folder, "draft-"));
  await (await openDatabase({ folder })).close();
  await rename(join(folder, "pgdata"), cluster).catch((error) => {
    // Another worker may have been quicker.
    if (!existsSync(cluster)) throw error;
  });
  return cluster;
}

/** A place for a database, with no tables: for tests of a first start, or of restoring. */
export function emptyDatabase(kind = defaultKind): Promise<EmptyDatabase> {
  return kind === "embedded" ? newFolder() : newOnServer("template1");
}

/** One with its tables and no rows, not yet opened: for tests that restart, or start processes. */
export async function migratedDatabase(kind = defaultKind): Promise<EmptyDatabase> {
  if (kind === "postgres") return newOnServer(templates.name);
  const place = await newFolder();
  await cp(await templateCluster(), join(place.location.folder, "pgdata"), { recursive: true });
  return place;
}

/** A new, migrated database. Closing it drops it. */
export async function freshDatabase(kind = defaultKind): Promise<Database> {
  const { location, drop } = await migratedDatabase(kind);
  const database = await openDatabase(location);
  return { ...database, close: () => database.close().finally(drop) };
}
