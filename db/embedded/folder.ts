import { existsSync } from "node:fs";
import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import type { SqlEngine } from "../dialect.ts";
import { messageOf, OpenError } from "../errors.ts";
import { connectToHolders, lockFolder, type Unlock } from "./lock.ts";
import { restartingThread } from "./restarting.ts";
import { clientEngine, serveClient } from "./sharing.ts";
import { startThread } from "./thread.ts";

async function flush(path: string): Promise<void> {
  const handle = await open(path, "r");
  // Windows cannot flush a folder, or a file opened for reading.
  if (process.platform !== "win32") await handle.sync();
  await handle.close();
}

/** A cluster half made cannot be opened, so it gets its name only once it is whole. */
async function createCluster(folder: string, cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft);
  await (await startThread(draft)).close();
  const paths = await readdir(draft, { recursive: true });
  for (let start = 0; start < paths.length; start += 64) {
    await Promise.all(paths.slice(start, start + 64).map((path) => flush(join(draft, path))));
  }
  await rename(draft, cluster);
  await flush(folder);
}

export interface HeldFolder extends SqlEngine {
  /** From now on, other processes may send statements through this one. */
  acceptClients(): void;
}

/** Opens the embedded database in `folder`, making it if need be, and locks it. */
export async function openFolder(folder: string): Promise<HeldFolder> {
  let unlock: Unlock | undefined;
  let shared: SqlEngine | undefined;
  const clients = new Set<Socket>();
  const accept = (socket: Socket): void => {
    clients.add(socket.on("close", () => clients.delete(socket)));
    if (shared) serveClient(socket, shared);
    else socket.destroy();
  };
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder, accept);
    const cluster = join(folder, "pgdata");
    if (!existsSync(cluster)) await createCluster(folder, cluster);
    const engine = await restartingThread(cluster);
    return {
      run: engine.run,
      close() {
        shared = undefined;
        for (const client of clients) client.destroy();
        return engine.close().finally(unlock);
      },
      acceptClients() {
        shared = engine;
      },
    };
  } catch (error) {
    await unlock?.();
    if (error instanceof OpenError) throw error;
    throw new OpenError("bad-folder", folder, messageOf(error));
  }
}

/** How many milliseconds a client waits for a first answer: the server may be suspended. */
const connectTimeout = 15_000;

/** The database through the server that holds its folder, or null if no server answers there. */
export async function connectToFolder(folder: string): Promise<SqlEngine | null> {
  for await (const socket of connectToHolders(folder)) {
    const engine = clientEngine(socket);
    const timer = setTimeout(() => socket.destroy(), connectTimeout);
    const answer = await engine.run("select 1", []).catch(() => null);
    clearTimeout(timer);
    if (answer) return engine;
    socket.destroy();
  }
  return null;
}
