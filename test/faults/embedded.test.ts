import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { type Database, openDatabase } from "../../db/connection.ts";
import { ConnectionLost } from "../../db/errors.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { startFupan } from "../support/cli.ts";
import { startServer } from "../support/servers.ts";
import { Evening, rounds, seed } from "./evening.ts";
import { killAndRepeatImport } from "./killed-import.ts";
import { canForbidWrites, forbidWrites, smallDisk } from "./small-disk.ts";

// One evening on one folder, in which each test takes over from the last.

const disk = await smallDisk();
const folder = join(disk.folder, "data");
const env = { FUPAN_DATA: folder };
const kills: (() => Promise<unknown>)[] = [];
let server: Awaited<ReturnType<typeof startServer>>;
let evening: Evening;

afterAll(async () => {
  await Promise.all(kills.map((kill) => kill()));
  await disk.drop();
});

/** As a second process on the folder, through the server that holds it. */
async function beside<Result>(work: (db: Database["db"]) => Promise<Result>) {
  const { db, close } = await openDatabase({ folder, sharing: "client" });
  return work(db).finally(close);
}

async function start() {
  server = await startServer(env, (kill) => kills.push(kill));
  evening ??= await beside((db) => Evening.in(db));
  evening.urls = [server.url];
}

const audit = () => beside((db) => evening.audit(db));

async function killStartWhen(isDue: () => boolean) {
  const { child, ended } = startFupan(["serve", "--port", "0"], env);
  await expect
    .poll(isDue, { timeout: 100_000, interval: 5 })
    .toBe(true)
    .finally(() => child.kill("SIGKILL"));
  await ended;
}

/** PostgreSQL names a table's file by a number, and those of its own lie below this one. */
function hasTables() {
  const base = join(folder, "pgdata", "base");
  const files = existsSync(base) ? readdirSync(join(base, "5")) : [];
  return files.some((name) => Number(name) >= 16_384);
}

test("it starts after a kill while its folder is made, and another while its tables are", async () => {
  await killStartWhen(() => existsSync(join(folder, "pgdata.new", "base")));
  await killStartWhen(hasTables);
  await start();
  expect(server.ownerLink).toContain("/claim#");
});

test("nothing is lost or doubled by kill -9 under load, or of an import", {
  timeout: rounds * 120_000,
}, async () => {
  const dice = seededDice(seed);
  for (let round = 0; round < rounds; round++) {
    await evening.playThrough(async () => {
      await sleep(dice(200));
      await server.kill();
      if (round === 0) await killAndRepeatImport(env);
      await start();
    });
  }
  await audit();
});

test.runIf(canForbidWrites)("a table that may not grow is a failure that will pass", async () => {
  await beside(async (db) => {
    await sql`create table growing (words text)`.execute(db);
    const insert = () => sql`insert into growing values ('first')`.execute(db);
    const allow = await forbidWrites(server.child.pid);
    await expect(insert().finally(allow)).rejects.toBeInstanceOf(ConnectionLost);
    await expect.poll(async () => (await insert()).numAffectedRows).toBe(1n);
    await sql`drop table growing`.execute(db);
  });
});

// The first fails a table's growth. The second fails the write-ahead log, which crashes PostgreSQL.
const shortages = [
  disk.fill && { name: "a full tmpfs", begin: disk.fill, code: "disk-full" },
  canForbidWrites && {
    name: "a limit of 0 on files' size",
    begin: () => forbidWrites(server.child.pid),
    code: "no-database",
  },
].filter(Boolean);

for (const { name, begin, code } of shortages) {
  test(`nor by ${name}, which the server outlives`, async () => {
    await evening.playThrough(async () => {
      const end = await begin();
      await evening.hears(code).finally(end);
    });
    await audit();
  });
}
