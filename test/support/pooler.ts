import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { freePort } from "./database-server.ts";
import { findProgram } from "./programs.ts";

/** Debian puts it outside a user's PATH. */
export const pgbouncer = findProgram("pgbouncer") ?? ["/usr/sbin/pgbouncer"].find(existsSync);

/** A real PgBouncer before this database, for one test. Gives the address through it. */
export async function poolerBefore(url: string, mode: "session" | "transaction") {
  const { hostname, port, username, password, pathname } = new URL(url);
  const listening = await freePort();
  const folder = await mkdtemp(join(tmpdir(), "fupan-pooler-"));
  await chmod(folder, 0o755);
  const login = `user=${username}${password && ` password=${password}`}`;
  const settings = [
    "[databases]",
    `* = host=${hostname} port=${port || 5432} ${login}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${listening}`,
    "unix_socket_dir =",
    "auth_type = any",
    `pool_mode = ${mode}`,
  ];
  await writeFile(join(folder, "pooler.ini"), settings.join("\n"));
  // It will not run as root.
  const asOther = process.getuid?.() === 0 ? ["--user", "nobody"] : [];
  const child = spawn(pgbouncer, [...asOther, join(folder, "pooler.ini")]);
  const ended = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await Promise.all([ended, rm(folder, { recursive: true })]);
  });
  const log: string[] = [];
  await new Promise((resolve, reject) => {
    createInterface(child.stderr).on("line", (line) => {
      log.push(line);
      if (line.includes("process up")) resolve(null);
    });
    void ended.then(() => reject(new Error(log.join("\n"))));
  });
  return `postgres://${username}@127.0.0.1:${listening}${pathname}`;
}
