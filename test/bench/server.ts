import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { startCluster } from "./cluster.ts";
import { fupan } from "./report.ts";

/** `fupan serve` as built, on this database. */
export async function serveOn(database: string) {
  const env = { ...process.env, DATABASE_URL: database };
  const run = (...call: string[]) => {
    return execFileSync(process.execPath, [fupan, ...call], { env, encoding: "utf8" }).trim();
  };
  const token = run("token");
  const profile = process.env.FUPAN_BENCH_PROFILE;
  const start = performance.now();
  const server = fork(fupan, ["serve", "--port", "0", "--json"], {
    env,
    execArgv: [
      `--import=${new URL("usage.mjs", import.meta.url).href}`,
      ...(profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : []),
    ],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const [line] = await Promise.race([once(server.stdout ?? server, "data"), once(server, "exit")]);
  const url: string = JSON.parse(line).url;
  const startedIn = performance.now() - start;

  async function usage(): Promise<NodeJS.ResourceUsage> {
    server.send("usage");
    return (await once(server, "message"))[0];
  }

  /** What is left after a full collection. */
  async function memory(): Promise<NodeJS.MemoryUsage> {
    server.send("memory");
    return (await once(server, "message"))[0];
  }

  async function stop() {
    if (server.kill()) await once(server, "exit");
  }

  return { url, token, startedIn, usage, memory, run, stop };
}

/** The same, on a PostgreSQL of its own. */
export async function startServer() {
  const cluster = await startCluster();
  try {
    const server = await serveOn(await cluster.newDatabase());
    return { ...server, version: cluster.version, stop: () => server.stop().finally(cluster.stop) };
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}
