import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase, openExclusive } from "../../db/connection.ts";
import { ConnectionLost } from "../../db/errors.ts";
import { placeOf } from "../../db/first-session.ts";
import { defaultKind, migratedDatabase } from "../support/database.ts";
import { freePort } from "../support/database-server.ts";
import { pgbouncer, poolerBefore } from "../support/pooler.ts";
import { accuse, say } from "../support/spy-game.ts";
import { nodeOn } from "../support/storage.ts";

test.each([
  ["postgres://ann:secret@one:5432,two:5433/club", "one:5432,two:5433/club"],
  ["postgresql://ann@/club?host=/run/postgresql&port=5433", "/run/postgresql:5433/club"],
  ["postgres://ann:se%2Fcret@[::1]:5433/club", "::1:5433/club"],
])("the address %s is taken, and named without its password", (url, place) => {
  expect(placeOf(url)).toBe(place);
});

test.each(["mysql://one/club", "one:5432/club", "postgres://ann:se/cret@one/club"])(
  "the address %s is refused",
  (url) => expect(() => placeOf(url)).toThrow("(bad-url)"),
);

async function newUrl() {
  const { env, drop } = await migratedDatabase();
  onTestFinished(drop);
  return env.DATABASE_URL;
}

async function opened(url: string, deadline?: number) {
  const database = await openDatabase({ url, deadline });
  onTestFinished(database.close);
  return database;
}

const jitIn = async ({ db }) => (await sql`show jit`.execute(db)).rows[0].jit;

describe.runIf(defaultKind === "postgres")("PostgreSQL", () => {
  test("is found as the second of two hosts, or in ?host=, and compiles nothing", async () => {
    const url = await newUrl();
    const { host, hostname, port } = new URL(url);
    const second = url.replace(host, `127.0.0.1:${await freePort()},${host}`);
    const inQuery = `${url.replace(host, "")}?host=${hostname}&port=${port || 5432}`;
    for (const form of [second, inQuery]) expect(await jitIn(await opened(form))).toBe("off");
  });

  test("stops work on a statement that has passed its deadline", async () => {
    const url = await newUrl();
    const [hasty, patient] = [await opened(url, 200), await opened(url)];
    await expect(sql`select pg_sleep(600)`.execute(hasty.db)).rejects.toThrow(ConnectionLost);
    const sleepers = sql`select from pg_stat_activity
      where datname = current_database() and wait_event = 'PgSleep'`;
    await expect.poll(async () => (await sleepers.execute(patient.db)).rows).toEqual([]);
  });

  test("keeps a restore's session past the lifetime of other connections", async () => {
    const { session } = await openExclusive({ url: `${await newUrl()}?max_lifetime=0.02` });
    onTestFinished(session.close);
    await session.run("create temporary table kept as select 1 as one", []);
    await sleep(100);
    expect((await session.run("select * from kept", [])).rows).toEqual([{ one: 1 }]);
  });

  describe.runIf(pgbouncer || process.env.CI)("behind PgBouncer", () => {
    test("in session mode, stores a match and wakes other servers", async () => {
      const database = await opened(await poolerBefore(await newUrl(), "session"));
      const node = await nodeOn(database.db);
      expect((await node.send(await node.open(say("a")), accuse(2))).sequence).toBe(3);

      const heard: string[] = [];
      database.notifier.listen((about) => heard.push(about));
      const notify = () => {
        database.notifier.notify("room");
        return heard;
      };
      await expect.poll(notify).toContain("room");
    });

    test("in transaction mode, is refused by name", async () => {
      const url = await poolerBefore(await newUrl(), "transaction");
      await expect(openDatabase({ url })).rejects.toMatchObject({ fault: "shared-sessions" });
    });
  });
});
