import { statfs } from "node:fs/promises";
import type { SqlEngine } from "../dialect.ts";
import { ConnectionLost, DiskFull, messageOf } from "../errors.ts";
import { startThread } from "./thread.ts";

/** In bytes: a file of PostgreSQL's write-ahead log. With less room, a crash is put down to the disk. */
const leastRoom = 16 * 2 ** 20;
/** In milliseconds. A start takes a second of a core, and must not be tried for every statement. */
const betweenStarts = 2_000;

async function crashError(cluster: string, error: unknown): Promise<ConnectionLost> {
  const disk = await statfs(cluster).catch(() => null);
  const Failure = disk && disk.bavail * disk.bsize < leastRoom ? DiskFull : ConnectionLost;
  return new Failure(messageOf(error), { cause: error });
}

/**
 * The database in `cluster`. PostgreSQL stops when it cannot write its log, and counts on being
 * started again: here the next statement does that, and it recovers from the log.
 */
export async function restartingThread(cluster: string): Promise<SqlEngine> {
  let thread = await startThread(cluster);
  let starting: Promise<void> | undefined;
  let closed = false;

  async function restart(): Promise<void> {
    try {
      thread = await startThread(cluster);
      starting = undefined;
    } catch (error) {
      setTimeout(() => {
        starting = undefined;
      }, betweenStarts).unref();
      throw await crashError(cluster, error);
    }
  }

  return {
    async run(statement, parameters) {
      if (thread.hasStopped() && !closed) {
        starting ??= restart();
        await starting;
      }
      const asked = thread;
      try {
        return await asked.run(statement, parameters);
      } catch (error) {
        throw asked.hasStopped() && !closed ? await crashError(cluster, error) : error;
      }
    },
    async close() {
      closed = true;
      await starting?.catch(() => {});
      await thread.close();
    },
  };
}
