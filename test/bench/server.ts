import { execFileSync, fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import postgres from "postgres";
import { durableServer } from "../support/database-server.ts";
import { fupan } from "./report.ts";

/** `fupan serve` as built, on a database of its own in a PostgreSQL that syncs each commit. */
export async function startServer() {
  const cluster = await durableServer();
  if (!cluster?.url) throw new Error("This needs PostgreSQL: install it, or set DATABASE_URL.");
  const admin = postgres(cluster.url, { max: 1, onnotice: () => {} });
  const name = `fupan_bench_${randomBytes(8).toString("hex")}`;
  const env = {
    ...process.env,
    DATABASE_URL: Object.assign(new URL(cluster.url), { pathname: name }).href,
  };
  const run = (...call: string[]) => {
    return execFileSync(process.execPath, [fupan, ...call], { env, encoding: "utf8" }).trim();
  };
  let child: ReturnType<typeof fork> | undefined;

  async function stop() {
    if (child?.kill()) await once(child, "exit");
    await admin.unsafe(`drop database if exists ${name} with (force)`).finally(() => admin.end());
    await cluster?.stop?.();
  }

  try {
    const [settings] = await admin`select current_setting('server_version') as version,
      current_setting('fsync') as fsync, current_setting('synchronous_commit') as commits`;
    if (settings?.fsync !== "on" || settings.commits === "off") {
      throw new Error("This needs a PostgreSQL with fsync and synchronous_commit on.");
    }
    await admin.unsafe(`create database ${name}`);
    const token = run("token");
    const server = fork(fupan, ["serve", "--port", "0", "--json"], {
      env,
      execArgv: ["--import", new URL("usage.mjs", import.meta.url).href],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    child = server;
    const [line] = await Promise.race([
      once(server.stdout ?? server, "data"),
      once(server, "exit"),
    ]);
    const { url } = JSON.parse(line);
    const usage = async (): Promise<NodeJS.ResourceUsage> => {
      server.send("usage");
      return (await once(server, "message"))[0];
    };
    return { url: url as string, token, version: settings.version, usage, run, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
