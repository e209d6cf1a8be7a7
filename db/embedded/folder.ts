import { existsSync } from "node:fs";
import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Engine } from "../dialect.ts";
import { messageOf, OpenError } from "../errors.ts";
import { lockFolder, type Unlock } from "./lock.ts";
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

/** Opens the embedded database in `folder`, making it if need be, for this process alone. */
export async function openFolder(folder: string): Promise<Engine> {
  let unlock: Unlock | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder);
    const cluster = join(folder, "pgdata");
    if (!existsSync(cluster)) await createCluster(folder, cluster);
    const engine = await startThread(cluster);
    return { run: engine.run, close: () => engine.close().finally(unlock) };
  } catch (error) {
    await unlock?.();
    if (error instanceof OpenError) throw error;
    throw new OpenError("bad-folder", folder, messageOf(error));
  }
}
