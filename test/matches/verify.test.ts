import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Database, openDatabase } from "../../db/connection.ts";
import { chainEntry } from "../../db/log/hash.ts";
import { asEvents } from "../../db/log/rows.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { examplePath } from "../games/werewolf/support/sheets.ts";
import { fupan } from "../support/cli.ts";
import { databaseKinds, freshDatabase, migratedDatabase } from "../support/database.ts";
import { accuse, say, spyGame } from "../support/spy-game.ts";
import { nodeOn, type TestNode } from "../support/storage.ts";

describe.each(databaseKinds)("on the %s database", (kind) => {
  let database: Database;
  let node: TestNode;
  beforeAll(async () => {
    database = await freshDatabase(kind);
    node = await nodeOn(database.db);
    await sql`alter table events disable trigger append_only`.execute(node.db);
  });
  afterAll(() => database.close());

  const verify = () => verifyMatches(node.db, [spyGame]);
  const faultOf = async (id: string) => (await verify()).faults.find(({ match }) => match === id);

  test("sound matches pass, finished or not", async () => {
    await node.open(say("a"));
    await node.open(accuse(1));
    await node.open(accuse(2), { type: "undo" });
    expect(await verify()).toEqual({ matches: 3, commands: 7, faults: [] });
  });

  test.each([
    ["update events set facts = '[]' where sequence = 2 and match_id", "altered-event", 2],
    ["delete from events where sequence = 2 and match_id", "missing-event", 2],
    ["delete from events where sequence = 3 and match_id", "missing-event", 3],
    ["delete from events where match_id", "missing-event", 1],
    ["update matches set winner = 'x' where id", "stale-row", "winner"],
    ["update matches set length = 2 where id", "stale-row", "length"],
    [
      "update match_seats set won = not won where seat = 1 and match_id",
      "stale-row",
      "match_seats",
    ],
    ["delete from match_seats where seat = 2 and match_id", "stale-row", "match_seats"],
  ])("names the fault after: %s", async (tampering, code, place) => {
    const match = await node.open(say("a"), accuse(1));
    await sql.raw(`${tampering} = '${match}'`).execute(node.db);
    const where = typeof place === "number" ? { sequence: place } : { column: place };
    expect(await faultOf(match)).toEqual({ match, code, ...where });
  });

  test("a chain that is whole but does not fold is a fault", async () => {
    const { id, head } = await node.read(await node.open());
    const entry = { commandId: "x", actorId: "server", at: new Date().toISOString() };
    const row = chainEntry(head, {
      ...entry,
      command: { type: "undo" },
      facts: [{ type: "opened" }],
    });
    await sql`insert into events select * from ${asEvents([row])}`.execute(node.db);
    expect(await faultOf(id)).toMatchObject({ code: "does-not-fold" });
  });
});

test("fupan verify exits 1 on a fault, and 0 once rebuild has mended it", async () => {
  const { env, location, drop } = await migratedDatabase();
  onTestFinished(drop);
  await fupan(["import", examplePath], env);
  const { db, close } = await openDatabase(location);
  await db.updateTable("matches").set({ over: false }).execute().finally(close);

  const faulty = await fupan(["verify"], env);
  expect(faulty).toMatchObject({ code: 1, stderr: expect.stringContaining("fupan rebuild") });
  expect(JSON.parse(faulty.stdout)).toMatchObject({ ok: false, fault: { column: "over" } });
  await fupan(["rebuild"], env);
  const { code, stdout } = await fupan(["verify"], env);
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    { ok: true, matches: 1, commands: expect.any(Number) },
  ]);
}, 120_000);
