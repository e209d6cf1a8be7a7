import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Database } from "../../db/connection.ts";
import { brokenLink } from "../../db/log/hash.ts";
import { readEvents } from "../../db/log/read.ts";
import { replaceDerived } from "../../db/log/write.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";
import { MatchCache } from "../../services/matches/cache.ts";
import { clubMatches } from "../../services/matches/export.ts";
import { rebuildMatches } from "../../services/matches/rebuild.ts";
import { derive } from "../../services/matches/rows.ts";
import { databaseKinds, freshDatabase } from "../support/database.ts";
import { wholeMatch } from "../support/matches.ts";
import { accuse, opening, say, spyGame, spyMatch, whisper } from "../support/spy-game.ts";
import { nodeOn, refusedWith, rowsOf, type TestNode } from "../support/storage.ts";

describe.each(databaseKinds)("on %s", (kind) => {
  let database: Database;
  let node: TestNode;
  /** With a memory of its own, as another process has. */
  let other: TestNode;
  beforeAll(async () => {
    database = await freshDatabase(kind);
    node = await nodeOn(database.db);
    other = await nodeOn(database.db);
  });
  afterAll(() => database.close());

  const run = (statement: string) => sql.raw(statement).execute(node.db);
  const rebuild = () => rebuildMatches(node.db, [spyGame]);
  const whole = (fingerprint: string, more: object = {}) => {
    const commands = [{ type: "deal" }, say(`of ${fingerprint}`), accuse(1)];
    return wholeMatch({
      game: spyGame.game,
      judge: node.judge.account,
      commands,
      fingerprint,
      ...more,
    });
  };

  describe("the log", () => {
    test.each([
      "update events set hash = ''",
      "delete from events",
      "truncate events",
      "truncate matches cascade",
    ])("refuses: %s", async (statement) => {
      const id = await node.open();
      await expect(run(statement)).rejects.toThrow("append-only");
      expect((await rowsOf(node.db, id)).events).toHaveLength(1);
    });

    test("holds the command, its facts, actor and time, and the words apart", async () => {
      const id = await node.open();
      const words = `"引号" \\ 🐺 '); drop table events; --`;
      const reply = await node.send(id, say(words), "one");
      const said = { type: "say", words: { textId: "one.0" } };
      const { events, texts } = await rowsOf(node.db, id);
      expect(events[1]).toMatchObject({ sequence: 2, version: 1, command: said, facts: [said] });
      expect(events[1]).toMatchObject({
        actor_id: node.judge.account.id,
        at: new Date(reply.event.at),
      });
      expect(texts).toEqual([{ match_id: id, id: "one.0", sequence: 2, words }]);
      expect(reply.texts).toEqual({ "one.0": words });
    });

    test("folds in another process to the same match", async () => {
      const id = await node.open(whisper("a"));
      await other.read(id);
      for (const command of [say("b"), accuse(1), { type: "undo" }]) await node.send(id, command);
      const [here, there] = [await node.read(id), await other.read(id)];
      expect(there.events).toHaveLength(5);
      expect([there.events, there.feed, there.texts]).toEqual([here.events, here.feed, here.texts]);
    });

    test("is read back as an unbroken chain", async () => {
      const id = await node.open(say("a"));
      await other.send(id, accuse(2));
      const rows = await readEvents(node.db, [id]);
      expect(rows).toHaveLength(3);
      expect(brokenLink(rows)).toBeNull();
    });

    test("is not read if a later version wrote it", async () => {
      const id = await node.open();
      await run(`insert into events select match_id, 2, 'x', 2, actor_id, at, command, facts, hash
        from events where match_id = '${id}'`);
      await expect(node.read(id)).rejects.toThrow("newer Fupan");
      await run(`alter table events disable trigger append_only;
        delete from events where version = 2; alter table events enable trigger append_only`);
    });

    test("gains nothing from a refused command", async () => {
      const id = await node.open(accuse(1));
      const before = await rowsOf(node.db, id);
      await expect(node.send(id, say("late"))).rejects.toMatchObject(refusedWith("over"));
      expect(await rowsOf(node.db, id)).toEqual(before);
    });

    test("gains nothing from an append that fails in its last part", async () => {
      const id = await node.open();
      await node.db
        .insertInto("texts")
        .values({ match_id: id, id: "x.0", sequence: 9, words: "in the way" })
        .execute();
      const before = await rowsOf(node.db, id);
      await expect(node.send(id, say("a"), "x")).rejects.toMatchObject({ code: "23505" });
      expect(await rowsOf(node.db, id)).toEqual(before);
      expect((await node.send(id, say("a"))).sequence).toBe(2);
    });
  });

  describe("a move with a follow-up", () => {
    const own = (id: string, command: object) => ({ submission: { id, command }, actor: {} });
    /** Plays `a` on what may be an old reading, and then `followUp` once. */
    const play = (match, followUp: object) => {
      const follow = ({ events }) => (events.at(-1).id === "a" ? own("b", followUp) : null);
      return node.matches.play(
        () => match,
        () => own("a", say("a")),
        follow,
      );
    };
    const written = async (id: string) => {
      const { rows } = await run(`select command_id as id, xmin::text as commit from events
        where match_id = '${id}' and sequence > 1 order by sequence`);
      return rows;
    };

    test("is one commit, with the result if the follow-up ends the match", async () => {
      const id = await node.open();
      await play(await node.read(id), accuse(1));
      const [a, b] = await written(id);
      expect([a.id, b]).toEqual(["a", { id: "b", commit: a.commit }]);
      const { match, seats } = await rowsOf(node.db, id);
      expect([match.length, match.over, typeof seats[0].won]).toEqual([3, true, "boolean"]);
    });

    test("leaves no follow-up behind when it loses its place", async () => {
      const id = await node.open();
      const old = await node.read(id);
      await other.send(id, say("first"), "first");
      await play(old, say("b"));
      expect((await written(id)).map((event) => event.id)).toEqual(["first", "a", "b"]);
      expect(brokenLink(await readEvents(node.db, [id]))).toBeNull();
    });

    test("stands although its follow-up is refused", async () => {
      const id = await node.open();
      await play(await node.read(id), { type: "resume" });
      expect((await written(id)).map((event) => event.id)).toEqual(["a"]);
    });
  });

  describe("a command's id", () => {
    test("is applied once, and answered alike, wherever and whenever it is resent", async () => {
      const id = await node.open();
      const replies = await Promise.all(
        [node, other, node, other].map((each) => each.send(id, say("a"), "same")),
      );
      await node.send(id, accuse(1));
      replies.push(await other.send(id, say("a"), "same", "c0"));
      for (const reply of replies) expect(reply).toEqual(replies[0]);
      expect((await rowsOf(node.db, id)).events).toHaveLength(3);
    });

    test.each([say("b"), whisper("a")])("is refused with another command: %j", async (command) => {
      const id = await node.open(say("a"));
      await expect(node.send(id, command, "c1")).rejects.toMatchObject(
        refusedWith("command-id-taken"),
      );
    });

    test("opens a match once, with one deal", async () => {
      const request = spyMatch(opening([], { setUp: { type: "deal" } }), say("a"));
      const opened = await Promise.all(
        [node, other, node].map((each) => each.matches.open(node.club.id, node.judge, request)),
      );
      for (const match of opened) expect(match.events).toEqual(opened[0].events);
      const rival = { ...spyMatch(opening()), id: request.id };
      await expect(node.matches.open(node.club.id, node.judge, rival)).rejects.toMatchObject(
        refusedWith("match-id-taken"),
      );
    });
  });

  describe("racing commands", () => {
    test("are all stored, without a gap, if each is still legal", async () => {
      const id = await node.open();
      const racers = Array.from({ length: 30 }, (_, index) =>
        (index % 2 ? node : other).send(id, say(`${index}`)),
      );
      const places = (await Promise.all(racers)).map((reply) => reply.sequence);
      expect(places.sort((one, two) => one - two)).toEqual(racers.map((_, index) => index + 2));
      expect(brokenLink(await readEvents(node.db, [id]))).toBeNull();
      expect((await rowsOf(node.db, id)).match?.length).toBe(31);
    });

    test.each([
      ["over", accuse(1), undefined],
      ["stale-prompt", say("a"), "c0"],
    ])("leave the loser refused as %s", async (code, command, prompt) => {
      const id = await node.open();
      const ends = await Promise.allSettled(
        [node, other].map((each) => each.send(id, command, undefined, prompt)),
      );
      expect(ends.filter(({ status }) => status === "rejected")).toMatchObject([
        { reason: refusedWith(code) },
      ]);
      expect((await rowsOf(node.db, id)).events).toHaveLength(2);
    });
  });

  describe("figures", () => {
    const none = { role: null, side: null, won: null, survived: null, figures: null };
    const correct = (...commands: object[]) => ({
      type: "correct",
      edits: [{ step: "c1", commands }],
      dropping: 0,
    });

    test("are written at the end, and replaced by a correction", async () => {
      const id = await node.open();
      expect((await rowsOf(node.db, id)).seats).toMatchObject([none, none, none, none]);
      await node.send(id, accuse(1), "c1");
      expect((await rowsOf(node.db, id)).match).toMatchObject({ over: true, winner: "spy" });
      await node.send(id, correct(accuse(2)));
      const { match, seats } = await rowsOf(node.db, id);
      expect(match).toMatchObject({ winner: "town", figures: { accused: 2 } });
      expect(seats.map((seat) => seat.won)).toEqual([true, false, true, true]);
    });

    test.each([{ type: "undo" }, correct()])(
      "are withdrawn when $type reopens the match",
      async (command) => {
        const id = await node.open(accuse(1));
        await node.send(id, command);
        const { match, seats } = await rowsOf(node.db, id);
        expect(match).toMatchObject({ over: false, winner: null, figures: null });
        expect(seats).toMatchObject([none, none, none, none]);
      },
    );
  });

  describe("whole matches", () => {
    test("are stored once for each fingerprint, and only new ones make players", async () => {
      const [first] = await storeMatches(node.db, node.club.id, [
        whole("a", { players: ["Ann", null, "Bo"] }),
      ]);
      const again = await storeMatches(node.db, node.club.id, [
        whole("b"),
        whole("a", { players: ["Cy"] }),
        whole("b"),
      ]);
      expect(again).toEqual([
        { id: again[0].id, stored: true },
        { id: first.id, stored: false },
        { id: again[0].id, stored: false },
      ]);
      const players = await node.db.selectFrom("players").selectAll().orderBy("name").execute();
      expect(players.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
      const { seats } = await rowsOf(node.db, first.id);
      expect(seats.map((seat) => seat.player_id)).toEqual([
        players[0].id,
        null,
        players[1].id,
        null,
      ]);
    });

    test("are stored once by two imports that race in opposite orders", async () => {
      const matches = Array.from({ length: 700 }, (_, index) => whole(`race ${index}`));
      const [one, two] = await Promise.all(
        [matches, matches.toReversed()].map((each) => storeMatches(node.db, node.club.id, each)),
      );
      two.reverse();
      expect(one.map(({ id }) => id)).toEqual(two.map(({ id }) => id));
      expect(one.map(({ stored }) => stored)).toEqual(two.map(({ stored }) => !stored));
    });

    test("cannot seat one person twice under two spellings", async () => {
      const storing = storeMatches(node.db, node.club.id, [
        whole("twice", { players: ["Di", "ＤＩ"] }),
      ]);
      await expect(storing).rejects.toMatchObject(refusedWith("player-seated-twice"));
    });

    test("come out again with their words and names, but for those still running", async () => {
      const running = await node.open();
      const given = whole("out", { players: ["Ann"], playedOn: "2001-01-01", title: "The first" });
      const [stored] = await storeMatches(node.db, node.club.id, [given]);
      const exported = [];
      for await (const match of clubMatches(node.db, [spyGame], node.club.id)) exported.push(match);
      const own = exported.find(({ id }) => id === stored.id);
      expect(own.events.slice(1)).toEqual(given.events.slice(1));
      expect(own.texts).toEqual({ "c0.0": "The first", "c1.0": "of out" });
      expect(Object.values(own.names)).toEqual([node.judge.account.name, "Ann"]);
      expect(exported.map(({ id }) => id)).not.toContain(running);
    });
  });

  describe("a rebuild", () => {
    test("gives the same rows, whatever was done to them", async () => {
      const [{ id: imported }] = await storeMatches(node.db, node.club.id, [
        whole("r", { players: ["Ann"], title: "T" }),
      ]);
      const ids = [
        imported,
        await node.open(accuse(2), { type: "undo" }),
        await node.open(accuse(2)),
      ];
      const before = await Promise.all(ids.map((id) => rowsOf(node.db, id)));
      await run(`update matches set length = 1, over = not over, winner = 'x', title = 'x', figures = '{}';
        delete from match_seats where seat = 1; update match_seats set role = 'x', won = true;
        insert into match_seats (match_id, seat) select id, 9 from matches`);
      expect((await rebuild()).damaged).toEqual([]);
      expect(await Promise.all(ids.map((id) => rowsOf(node.db, id)))).toEqual(before);
    });

    test("does not undo an append that overtook it", async () => {
      const id = await node.open();
      const { game, feed, texts } = await node.read(id);
      await node.send(id, accuse(1));
      const before = await rowsOf(node.db, id);
      await replaceDerived(node.db, [{ ...derive(id, game, feed.record, texts), lengthBefore: 1 }]);
      expect(await rowsOf(node.db, id)).toEqual(before);
    });

    test.each([
      [`update events set facts = '[]' where sequence = 2`, 2],
      ["delete from events where sequence = 2", 2],
      ["delete from events where sequence = 3", 3],
    ])("names the place of damage and leaves the match alone: %s", async (tampering, sequence) => {
      const id = await node.open(say("a"), accuse(1));
      await run(`alter table events disable trigger append_only; ${tampering} and match_id = '${id}';
        alter table events enable trigger append_only`);
      expect((await rebuild()).damaged).toContainEqual({ match: id, sequence });
      expect((await rowsOf(node.db, id)).match).toMatchObject({ over: true, length: 3 });
    });
  });

  test.each([
    [{ matches: 2, size: 1e6 }, 2],
    [{ matches: 9, size: 100 }, 0],
  ])("no more is kept in memory than %j", async (limits, count) => {
    const cache = new MatchCache(node.db, [spyGame], limits);
    const ids = [await node.open(), await node.open(), await node.open()];
    for (const id of [...ids, ...ids]) {
      expect((await cache.read({ clubId: node.club.id, id })).events).toHaveLength(1);
    }
    expect(cache.count).toBe(count);
  });
});
