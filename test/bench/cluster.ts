import { randomBytes } from "node:crypto";
import postgres from "postgres";
import { databaseAt, durableServer } from "../support/database-server.ts";

/** A PostgreSQL that syncs each commit. The databases made in it are dropped at `stop`. */
export async function startCluster() {
  const server = await durableServer();
  if (!server?.url) throw new Error("This needs PostgreSQL: install it, or set DATABASE_URL.");
  const { url } = server;
  const admin = postgres(url, { max: 1, onnotice: () => {} });
  const made: string[] = [];

  /** Gives its URL. */
  async function newDatabase(): Promise<string> {
    const name = `fupan_bench_${randomBytes(8).toString("hex")}`;
    await admin.unsafe(`create database ${name}`);
    made.push(name);
    return databaseAt(url, name);
  }

  async function stop() {
    for (const name of made) await admin.unsafe(`drop database if exists ${name} with (force)`);
    await admin.end();
    await server?.stop?.();
  }

  const [settings] = await admin`select current_setting('server_version') as version,
    current_setting('fsync') as fsync, current_setting('synchronous_commit') as commits`;
  if (settings?.fsync !== "on" || settings.commits === "off") {
    await stop();
    throw new Error("This needs a PostgreSQL with fsync and synchronous_commit on.");
  }
  return { version: settings.version as string, newDatabase, stop };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
