import { once } from "node:events";
import { onTestFinished } from "vitest";
import { startFupan } from "./cli.ts";
import { defaultKind, migratedDatabase } from "./database.ts";

type Env = Record<string, string>;

/** The environment of a database that is dropped when the test ends. */
export async function database(kind = defaultKind) {
  const { env, drop } = await migratedDatabase(kind);
  onTestFinished(drop);
  return env as Env;
}

/** A real `fupan serve`, with what it announced. `atEnd` is given the way to kill it. */
export async function startServer(
  env: Env,
  atEnd: (kill: () => Promise<void>) => void,
  flags: string[] = [],
) {
  const server = startFupan(["serve", "--port", "0", "--json", ...flags], env);
  const kill = async () => {
    server.child.kill("SIGKILL");
    await server.ended;
  };
  atEnd(kill);
  const failed = server.ended.then(({ stderr }) => Promise.reject(new Error(stderr)));
  const [line] = await Promise.race([once(server.child.stdout, "data"), failed]);
  return { ...server, kill, ...JSON.parse(line) };
}

/** One that is killed when the test ends. */
export function serve(env: Env, ...flags: string[]) {
  return startServer(env, onTestFinished, flags);
}

export function apiOf(url: string, token = "") {
  return (path: string, body?: object) =>
    fetch(`${url}/api${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
}
