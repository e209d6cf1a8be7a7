import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf, OpenError } from "../errors.ts";

// The lock is a listening socket, which the system closes however its process ends. A process id
// in a file would outlive a crash, and could then be taken for that of a stranger.

export type Unlock = () => Promise<void>;

const lockName = /^lock-(\d+)-[0-9a-f]{8}$/;
/** The shortest limit on a socket's path, which is macOS's. */
const longestSocketPath = 103;

async function listen(path: string): Promise<Unlock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), "listening");
  return async () => {
    await once(server.close(), "close");
  };
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT"].includes(codeOf(error));
  } finally {
    socket.destroy();
  }
}

/** Each comer shows its own socket before it looks for others, so two can never both get in. */
async function lockBySocket(folder: string): Promise<Unlock> {
  const own = `lock-${process.pid}-${randomBytes(4).toString("hex")}`;
  const tooLong = Buffer.byteLength(join(folder, own)) + 8 > longestSocketPath;
  const shortcut = tooLong ? join(tmpdir(), `fupan-${randomBytes(6).toString("hex")}`) : null;
  if (shortcut) await symlink(folder, shortcut);
  try {
    const stopListening = await listen(join(shortcut ?? folder, own));
    const unlock = async (): Promise<void> => {
      await stopListening();
      await rm(join(folder, own), { force: true });
    };
    const others = (await readdir(folder)).filter((name) => lockName.test(name) && name !== own);
    for (const other of others) {
      if (await isHeld(join(shortcut ?? folder, other))) {
        await unlock();
        throw new OpenError("in-use", folder, lockName.exec(other)?.[1]);
      }
    }
    await Promise.all(others.map((stale) => rm(join(folder, stale), { force: true })));
    return unlock;
  } finally {
    if (shortcut) await rm(shortcut);
  }
}

/** Windows has named pipes instead, and lets only one process listen on a name. */
async function lockByPipe(folder: string): Promise<Unlock> {
  const path = (await realpath(folder)).toLowerCase();
  try {
    return await listen(`\\\\.\\pipe\\fupan-${createHash("sha256").update(path).digest("hex")}`);
  } catch (error) {
    throw codeOf(error) === "EADDRINUSE" ? new OpenError("in-use", folder) : error;
  }
}

/** PGlite has no lock of its own: two processes on one folder would lose each other's rows. */
export function lockFolder(folder: string): Promise<Unlock> {
  return process.platform === "win32" ? lockByPipe(folder) : lockBySocket(folder);
}
