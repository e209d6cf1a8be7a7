import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import postgres from "postgres";

interface Server {
  url: string | null;
  description: string;
  stop?: () => Promise<unknown>;
}

export async function onServer(url: string, statement: string) {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  await sql.unsafe(statement).finally(() => sql.end());
}

export function databaseAt(serverUrl: string, name: string) {
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

const run = promisify(execFile);

async function named(): Promise<Server | null> {
  const url = process.env.DATABASE_URL;
  return url ? { url, description: `PostgreSQL at ${new URL(url).host} (DATABASE_URL)` } : null;
}

async function container(): Promise<Server | null> {
  const docker = await run("docker", ["version"], { timeout: 10_000 }).catch(() => null);
  if (!docker) return null;
  const { PostgreSqlContainer } = await import("@testcontainers/postgresql");
  const started = await new PostgreSqlContainer("postgres:17-alpine").start();
  const description = "PostgreSQL in Docker (Testcontainers)";
  return { url: started.getConnectionUri(), description, stop: () => started.stop() };
}

export function findBinaries() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const newestFirst = versions.sort((one, other) => Number(other) - Number(one));
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...newestFirst.map((version) => join(debian, version, "bin")),
  ];
  const tools = ["initdb", "pg_ctl", "postgres"];
  return folders.find((folder) => tools.every((tool) => existsSync(join(folder, tool))));
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A PostgreSQL from this machine's binaries, in a folder of its own. */
export async function local(fsync = false) {
  const binaries = findBinaries();
  if (!binaries) return null;
  const folder = await mkdtemp(join(tmpdir(), "fupan-postgres-"));
  // PostgreSQL will not run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) await run("chown", ["postgres", folder]);
  const tool = (name: string, ...flags: string[]) => {
    const call = ["-D", join(folder, "data"), ...flags];
    const path = join(binaries, name);
    if (!asRoot) return run(path, call);
    return run("runuser", ["-u", "postgres", "--", path, ...call], { cwd: folder });
  };

  await tool("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -k '' -N 300 -c fsync=${fsync} -c full_page_writes=${fsync}`;
  const start = () => tool("pg_ctl", "-w", "-l", join(folder, "log"), "-o", settings, "start");
  /** With no checkpoint, so that it has to recover from its log. */
  const crash = () => tool("pg_ctl", "-m", "immediate", "stop");
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    description: `PostgreSQL from ${binaries}`,
    start,
    crash,
    async stop() {
      await crash();
      await rm(folder, { recursive: true });
    },
  };
}

async function embedded(): Promise<Server> {
  return { url: null, description: "the embedded database (PGlite)" };
}

const finders = { url: named, docker: container, local, embedded };

export async function findServer(): Promise<Server> {
  const forced = process.env.FUPAN_TEST_DATABASE;
  for (const [kind, find] of Object.entries(finders)) {
    const wanted = !forced || forced === kind || (forced === "postgres" && kind !== "embedded");
    const server = wanted && (await find());
    if (server) return server;
  }
  const kinds = [...Object.keys(finders), "postgres"].join(", ");
  throw new Error(`FUPAN_TEST_DATABASE=${forced}: no such database here. The kinds are ${kinds}.`);
}

/** For benchmarks: a PostgreSQL that is not told to skip fsync. */
export async function durableServer(): Promise<Server | null> {
  return (await named()) ?? (await local(true)) ?? (await container());
}
