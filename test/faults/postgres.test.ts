import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Database, openDatabase } from "../../db/connection.ts";
import { seededDice, shuffle } from "../../services/engine/dice.ts";
import { startFupan } from "../support/cli.ts";
import { defaultKind } from "../support/database.ts";
import { findBinaries, local } from "../support/database-server.ts";
import { relayTo } from "../support/relay.ts";
import { startServer } from "../support/servers.ts";
import { Evening, inMove, rounds, seed } from "./evening.ts";
import { killAndRepeatImport } from "./killed-import.ts";

// One evening, in which each test takes over from the last. It has a PostgreSQL of its own to stop.
describe.runIf(defaultKind === "postgres" && findBinaries())("two servers on PostgreSQL", () => {
  const endings: (() => unknown)[] = [];
  const atEnd = (ending: () => unknown) => void endings.unshift(ending);
  const nodes = [];
  let cluster: Awaited<ReturnType<typeof local>>;
  let wire: Awaited<ReturnType<typeof relayTo>>;
  let sql: postgres.Sql;
  let database: Database;
  let evening: Evening;

  beforeAll(async () => {
    cluster = await local();
    atEnd(cluster.stop);
    wire = await relayTo(cluster.url);
    atEnd(wire.close);
    sql = postgres(cluster.url, { onnotice: () => {} });
    atEnd(() => sql.end({ timeout: 1 }));
  });
  afterAll(async () => {
    for (const ending of endings) await ending();
  });

  /** The judges reach it through a relay, and it reaches PostgreSQL through another. */
  async function startNode(index: number) {
    const server = await startServer({ DATABASE_URL: wire.url }, atEnd);
    const wifi = await relayTo(server.url);
    atEnd(wifi.close);
    nodes[index] = { ...server, wifi };
  }

  function tellJudges() {
    evening.urls = nodes.map(({ wifi }) => new URL(wifi.url).origin);
  }

  /** Holds what `locks` takes until some backend waits for it, and `strike` has been dealt that one. */
  async function whileBlocked(locks: string, strike: (pid: number) => unknown, begin = () => {}) {
    const blocker = postgres(cluster.url, { max: 1 });
    try {
      const [{ own }] = await blocker`select pg_backend_pid() as own`;
      await blocker.unsafe(`begin; ${locks}`);
      begin();
      const blocked = () =>
        sql`select pid from pg_stat_activity where ${own} = any(pg_blocking_pids(pid))`;
      await expect.poll(async () => (await blocked()).length, { timeout: 60_000 }).not.toBe(0);
      await strike((await blocked())[0].pid);
    } finally {
      await blocker.end();
    }
  }

  /** A write has stored its event by the time that it comes to its match's row. */
  const midWrite = "select from matches for no key update";

  async function loseAnswers(relay: typeof wire) {
    relay.plan("answer lost", inMove, 2);
    await expect.poll(relay.struck).toBe(2);
  }

  const faults = {
    "kill -9 of a server in mid-write": async (index: number) => {
      await whileBlocked(midWrite, nodes[index].kill);
      await startNode(index);
      tellJudges();
    },
    "a backend killed in mid-write": () =>
      whileBlocked(midWrite, (pid) => sql`select pg_terminate_backend(${pid})`),
    "PostgreSQL's answer lost": () => loseAnswers(wire),
    "an acknowledgement lost": (index: number) => loseAnswers(nodes[index].wifi),
    "PostgreSQL stopped dead, and started again": async () => {
      await cluster.crash();
      await evening.hears("no-database").finally(cluster.start);
    },
  };

  test("a kill during the first migration leaves no table, and the next starts make them", async () => {
    let first: ReturnType<typeof startFupan>;
    const start = () => {
      first = startFupan(["serve", "--port", "0"], { DATABASE_URL: cluster.url });
      atEnd(() => first.child.kill("SIGKILL"));
    };
    await whileBlocked("create table events ()", () => first.child.kill("SIGKILL"), start);
    expect((await first.ended).code).toBeNull();
    expect(await sql`select from pg_tables where tablename = 'clubs'`).toHaveLength(0);

    await Promise.all([0, 1].map(startNode));
    database = await openDatabase({ url: cluster.url });
    atEnd(database.close);
    evening = await Evening.in(database.db);
    tellJudges();
  });

  test.each(Object.keys(faults))("nothing is lost or doubled by %s", async (name) => {
    await evening.playThrough(() => faults[name](0));
    await evening.audit(database.db);
  });

  test("nor by all of them in a seeded order", { timeout: rounds * 120_000 }, async () => {
    const dice = seededDice(seed);
    for (let round = 0; round < rounds; round++) {
      await evening.playThrough(async () => {
        for (const fault of shuffle(Object.values(faults), dice)) await fault(dice(2));
      });
    }
    await evening.audit(database.db);
  });

  test("nor by a kill during an import", async () => {
    await killAndRepeatImport({ DATABASE_URL: cluster.url });
    await evening.audit(database.db);
  });
});
