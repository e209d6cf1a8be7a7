import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);
const megabytes = 160;

/**
 * A folder on a tmpfs of its own, mounted in a namespace that ends with this process. Where the
 * system allows none, it is an ordinary folder, and has no `fill`.
 */
export async function smallDisk() {
  const point = await mkdtemp(join(tmpdir(), "fupan-disk-"));
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && exec cat`;
  const holder = spawn("unshare", ["--map-root-user", "--mount", "sh", "-c", script, point]);
  const ended = once(holder, "close").catch(() => {});
  const mounted = await Promise.race([once(holder.stdout, "data"), ended.then(() => null)]);
  const folder = mounted ? `/proc/${holder.pid}/root${point}` : point;

  /** Gives the way to make room again. */
  async function fill() {
    const ballast = join(folder, "ballast");
    await writeFile(ballast, Buffer.alloc(megabytes * 2 ** 20)).catch((error) => {
      if (error.code !== "ENOSPC") throw error;
    });
    return () => rm(ballast);
  }

  return {
    folder,
    fill: mounted ? fill : null,
    async drop() {
      holder.stdin.end();
      await ended;
      await rm(point, { recursive: true });
    },
  };
}

export const canForbidWrites = await run("prlimit", ["--version"]).then(Boolean, () => false);

/** Makes a process's every write to a file fail, even in room that it has already. Gives the way back. */
export async function forbidWrites(pid: number) {
  const limitTo = (bytes: string) => run("prlimit", ["--pid", `${pid}`, `--fsize=${bytes}:`]);
  await limitTo("0");
  return () => limitTo("unlimited");
}
