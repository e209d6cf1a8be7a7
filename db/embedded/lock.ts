import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmod, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf, OpenError } from "../errors.ts";

// The lock is a listening socket, which the system closes however its process ends. A process id
// in a file would outlive a crash, and could then be taken for that of a stranger.

export type Unlock = () => Promise<void>;
type Accept = (socket: Socket) => void;

const lockName = /^lock-(\d+)-[0-9a-f]{8}$/;
/** The shortest limit on a socket's path, which is macOS's, less the longest name of a lock. */
const longestFolder = 103 - 25;
const onWindows = process.platform === "win32";

async function listen(path: string, accept: Accept): Promise<Unlock> {
  const server = createServer(accept).unref();
  await once(server.listen(path), "listening");
  return async () => {
    await once(server.close(), "close");
  };
}

async function connectTo(path: string): Promise<Socket> {
  const socket = connect(path);
  await once(socket, "connect");
  return socket.on("error", () => socket.destroy());
}

function isHeld(path: string): Promise<boolean> {
  return connectTo(path).then(
    (socket) => socket.destroy().destroyed,
    (error: unknown) => !["ECONNREFUSED", "ENOENT"].includes(codeOf(error)),
  );
}

async function byShortPath<Result>(
  folder: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  if (Buffer.byteLength(folder) <= longestFolder) return work(folder);
  const shortcut = join(tmpdir(), `fupan-${randomBytes(6).toString("hex")}`);
  await symlink(folder, shortcut);
  return work(shortcut).finally(() => rm(shortcut));
}

async function locksIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => lockName.test(name));
}

/** Each process shows its own socket before it looks for others, so two can never both get in. */
async function lockBySocket(folder: string, path: string, accept: Accept): Promise<Unlock> {
  const own = `lock-${process.pid}-${randomBytes(4).toString("hex")}`;
  const stopListening = await listen(join(path, own), accept);
  const unlock = async (): Promise<void> => {
    await stopListening();
    await rm(join(folder, own), { force: true });
  };
  try {
    await chmod(join(folder, own), 0o600);
    const others = (await locksIn(folder)).filter((name) => name !== own);
    for (const other of others) {
      if (await isHeld(join(path, other)))
        throw new OpenError("in-use", folder, lockName.exec(other)?.[1]);
    }
    await Promise.all(others.map((stale) => rm(join(folder, stale), { force: true })));
    return unlock;
  } catch (error) {
    await unlock();
    throw error;
  }
}

/** Windows has named pipes instead, and lets only one process listen on a name. */
async function pipeOf(folder: string): Promise<string> {
  const path = (await realpath(folder)).toLowerCase();
  return `\\\\.\\pipe\\fupan-${createHash("sha256").update(path).digest("hex")}`;
}

/** PGlite has no lock of its own: two processes on one folder would lose each other's rows. */
export async function lockFolder(folder: string, accept: Accept): Promise<Unlock> {
  if (!onWindows) return byShortPath(folder, (path) => lockBySocket(folder, path, accept));
  return listen(await pipeOf(folder), accept).catch((error: unknown) => {
    throw codeOf(error) === "EADDRINUSE" ? new OpenError("in-use", folder) : error;
  });
}

/** A connection to each process that holds the folder, or is just now trying to. */
export async function* connectToHolders(folder: string): AsyncGenerator<Socket> {
  const names = onWindows ? [await pipeOf(folder)] : await locksIn(folder);
  for (const name of names) {
    const connecting = onWindows
      ? connectTo(name)
      : byShortPath(folder, (path) => connectTo(join(path, name)));
    const socket = await connecting.catch(() => null);
    if (socket) yield socket;
  }
}
