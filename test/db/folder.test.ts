import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Location, openDatabase } from "../../db/connection.ts";
import { lockFolder } from "../../db/embedded/lock.ts";
import { ConnectionLost } from "../../db/errors.ts";
import { fixtures } from "../fixtures/fixtures.ts";
import { type EmptyDatabase, emptyDatabase } from "../support/database.ts";
import { say } from "../support/spy-game.ts";
import { nodeOn } from "../support/storage.ts";

let empty: EmptyDatabase;
let folder: string;
beforeAll(async () => {
  empty = await emptyDatabase("embedded");
  // Longer than the path of a socket may be.
  folder = join(empty.env.FUPAN_DATA ?? "", "我的俱乐部 data ".repeat(6).trim());
  await mkdir(join(folder, "pgdata.new"), { recursive: true });
  await writeFile(join(folder, "pgdata.new", "PG_VERSION"), "left by a kill during creation");
});
afterAll(() => empty.drop());

async function open(location: Location) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return database;
}

test("of those who come for a folder at once, at most one gets it", async () => {
  const lock = () => lockFolder(folder, (caller) => caller.destroy());
  const ends = await Promise.allSettled([lock(), lock(), lock(), lock()]);
  const unlocks = ends.flatMap((end) => (end.status === "fulfilled" ? [end.value] : []));
  expect(unlocks.length).toBeLessThanOrEqual(1);
  await unlocks[0]?.();
  await (await lock())();
  expect(await readdir(folder)).toEqual(["pgdata.new"]);
});

test("a folder that a command holds is refused to all others, who are told by whom", async () => {
  const { db } = await open({ folder, sharing: "client" });
  for (const sharing of [undefined, "server", "client"] as const) {
    await expect(openDatabase({ folder, sharing })).rejects.toMatchObject({
      fault: "in-use",
      detail: `${process.pid}`,
    });
  }
  expect((await sql`show fsync`.execute(db)).rows).toEqual([{ fsync: "on" }]);
  // PostgreSQL opens no folder of another major version, so a new one needs a way across.
  const major = Number(await readFile(join(folder, "pgdata", "PG_VERSION"), "utf8"));
  for (const { noted } of fixtures) {
    expect(JSON.parse(await readFile(noted, "utf8")).embedded).toBe(major);
  }
});

test("a client works through the server that holds the folder, until that one stops", async () => {
  const holder = await open({ folder, sharing: "server" });
  await expect(openDatabase({ folder, sharing: "server" })).rejects.toMatchObject({
    fault: "in-use",
  });
  const client = await open({ folder, sharing: "client" });
  const [server, command] = [await nodeOn(holder.db), await nodeOn(client.db)];
  const speeches = Array.from({ length: 50 }, () => say("长".repeat(10_000)));
  const id = await command.open(...speeches);
  await server.send(id, say("b"));
  expect((await command.read(id)).events).toEqual((await server.read(id)).events);
  const clash = client.db.insertInto("clubs").values({ ...command.club, id: crypto.randomUUID() });
  await expect(clash.execute()).rejects.toMatchObject({ constraint_name: "clubs_slug_key" });

  await sql`insert into kysely_migration values ('9999-later', '2099-01-01')`.execute(holder.db);
  await expect(openDatabase({ folder, sharing: "client" })).rejects.toMatchObject({
    fault: "in-use",
  });

  await holder.close();
  await expect(sql`select 1`.execute(client.db)).rejects.toBeInstanceOf(ConnectionLost);
});
