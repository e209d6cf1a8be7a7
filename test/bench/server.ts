import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { startCluster } from "./cluster.ts";
import { fupan } from "./report.ts";

/** `fupan serve` as built, on the database at this URL or in this folder. */
export async function serveOn(database: string) {
  const place = database.includes("://")
    ? { DATABASE_URL: database }
    : { DATABASE_URL: "", FUPAN_DATA: database };
  const env = { ...process.env, ...place };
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

  async function ask(what: string) {
    server.send(what);
    return (await once(server, "message"))[0];
  }
  const usage = (): Promise<NodeJS.ResourceUsage> => ask("usage");
  /** What is left after a full collection. */
  const memory = (): Promise<NodeJS.MemoryUsage> => ask("memory");
  const stall = (): Promise<number> => ask("stall");

  async function stop() {
    if (server.kill()) await once(server, "exit");
  }

  return { url, token, startedIn, usage, memory, stall, run, stop };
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
