import { sql as statement } from "kysely";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Database, openDatabase } from "../../db/connection.ts";
import { ConnectionLost } from "../../db/errors.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";
import { defaultKind, type EmptyDatabase, emptyDatabase } from "../support/database.ts";
import { wholeMatch } from "../support/matches.ts";
import { type NetworkFault, relayTo } from "../support/relay.ts";
import { accuse, say, spyGame } from "../support/spy-game.ts";
import { nodeOn, rowsOf, type TestNode } from "../support/storage.ts";

/** Only the rows of a write hold this. */
const inWrite = '"command_id":"';
const mishaps: NetworkFault[] = ["request lost", "answer lost", "answer never comes"];

describe.runIf(defaultKind === "postgres")("a failing connection to PostgreSQL", () => {
  let empty: EmptyDatabase;
  let relay: Awaited<ReturnType<typeof relayTo>>;
  let relayed: Database;
  let direct: Database;
  let node: TestNode;
  beforeAll(async () => {
    empty = await emptyDatabase();
    relay = await relayTo(empty.env.DATABASE_URL);
    relayed = await openDatabase({ url: relay.url });
    direct = await openDatabase(empty.location);
    node = await nodeOn(relayed.db);
  });
  afterAll(async () => {
    await Promise.all([relayed.close(), direct.close()]);
    relay.close();
    await empty.drop();
  });

  /** Each of the ways to write a match. It ends with three events, a text and four results. */
  const writes: Record<string, (writer: TestNode) => Promise<() => Promise<string>>> = {
    async append(writer) {
      const id = await writer.open(say("a"));
      return async () => {
        expect((await writer.send(id, accuse(2))).sequence).toBe(3);
        return id;
      };
    },
    open: async (writer) => () => writer.open(say("a"), accuse(2)),
    import: async (writer) => async () => {
      const commands = [{ type: "deal" }, say("a"), accuse(2)];
      const match = wholeMatch({
        game: spyGame.game,
        judge: writer.judge.account,
        commands,
        fingerprint: crypto.randomUUID(),
      });
      const [{ id, stored }] = await storeMatches(writer.db, writer.club.id, [match]);
      expect(stored).toBe(true);
      return id;
    },
  };

  async function expectWholeAndOnce(id: string) {
    const { match, events, texts, seats } = await rowsOf(direct.db, id);
    expect([match?.length, events.length, texts.length]).toEqual([3, 3, 1]);
    expect(seats.filter((seat) => seat.won !== null)).toHaveLength(4);
  }

  describe.each(Object.keys(writes))("an %s", (name) => {
    test.for(mishaps)("is stored whole and once: %s", async (mishap, { onTestFinished }) => {
      const hasty = await openDatabase({ url: relay.url, deadline: 2_000 });
      // The silent connection is not waited for.
      onTestFinished(() => void hasty.close());
      const write = await writes[name](await nodeOn(hasty.db));
      relay.plan(mishap, inWrite);
      await expectWholeAndOnce(await write());
      expect(relay.struck()).toBe(1);
    });

    test("is stored whole and once when its backend is killed half-way", async (context) => {
      const write = await writes[name](node);
      const sql = postgres(empty.env.DATABASE_URL, { max: 2 });
      context.onTestFinished(() => sql.end());
      // The statement has written its first rows by the time that it meets one of these locks.
      const blocker = await sql.reserve();
      await blocker.unsafe("begin; select from matches for update; select from clubs for update");
      const written = write();
      const kill = () => sql`select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock'`;
      await expect.poll(async () => (await kill()).length, { timeout: 60_000 }).toBe(1);
      await blocker.unsafe("rollback");
      blocker.release();
      await expectWholeAndOnce(await written);
    });
  });

  /** Keeps every shared connection waiting until `release`, which tells how their statements ended. */
  async function fillPool() {
    const blocker = postgres(empty.env.DATABASE_URL, { max: 1 });
    await blocker`select pg_advisory_lock(7)`;
    const wait = () => statement`select pg_advisory_xact_lock_shared(7)`.execute(relayed.db);
    const ended = Promise.allSettled(Array.from({ length: 9 }, wait));
    const waiting = blocker`pg_stat_activity
      where datname = current_database() and wait_event = 'advisory'`;
    await expect.poll(async () => (await blocker`select from ${waiting}`).length).toBe(9);
    return {
      kill: () => blocker`select pg_terminate_backend(pid, 10000) from ${waiting}`,
      release: async () => (await Promise.all([ended, blocker.end()]))[0],
    };
  }

  test("is replaced, with no trace of the error that ended it", async () => {
    const killed = await fillPool();
    await killed.kill();
    for (const { reason } of await killed.release()) expect(reason).toBeInstanceOf(ConnectionLost);
    const ends = await (await fillPool()).release();
    expect(ends.map(({ status }) => status)).toEqual(Array(9).fill("fulfilled"));
  });

  test("that slow statements hold, as they do all the rest, holds up no move", async () => {
    const id = await node.open(say("a"));
    const { release } = await fillPool();
    await node.send(id, accuse(2));
    expect((await release()).filter(({ status }) => status === "rejected")).toEqual([]);
    await expectWholeAndOnce(id);
  });

  test("that stays down is reported, stores nothing, and leaves the command free to be resent", async () => {
    const id = await node.open(say("a"));
    const before = await rowsOf(direct.db, id);
    relay.plan("request lost", inWrite, 4);
    await expect(node.send(id, accuse(2), "last")).rejects.toBeInstanceOf(ConnectionLost);
    expect(await rowsOf(direct.db, id)).toEqual(before);
    await node.send(id, accuse(2), "last");
    await expectWholeAndOnce(id);
  });
});
