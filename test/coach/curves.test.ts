import { randomUUID } from "node:crypto";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Curves } from "../../services/coach/curves/curves.ts";
import { PlayoutWorker } from "../../services/coach/curves/playout-worker.ts";
import { queueLimits } from "../../services/coach/curves/queue.ts";
import { swingsOf } from "../../services/coach/curves/reply.ts";
import { games } from "../../services/games/index.ts";
import { storeMatches } from "../../services/matches/bulk-store.ts";
import { Matches } from "../../services/matches/matches.ts";
import { estimateOf, onceEach } from "../../services/statistics/rate.ts";
import { botLog } from "../games/sanguosha/support/bot-log.ts";
import { physicalSheet } from "../games/sanguosha/support/files.ts";
import { friday, played, send } from "../games/werewolf/support/friday.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { addMatch } from "../support/matches.ts";

const server = await testApp();
afterAll(server.close);
const { db, club, judge, member } = server;
const addFriday = (home = server) => addMatch(db, home.club, played(home.judge.account));
const ask = (id: string) => member.get(`/matches/${id}/curve`);
const keptOf = (id: string) => {
  return db.selectFrom("curves").selectAll().where("match_id", "=", id).executeTakeFirst();
};

async function finished(id: string) {
  await expect.poll(async () => (await ask(id)).json().done, { timeout: 100_000 }).toBe(true);
  return (await ask(id)).json();
}

function curvesWith(settings) {
  const curves = new Curves(db, console.error, { priority: 0, ...settings });
  onTestFinished(() => curves.close());
  const matches = new Matches(db, games);
  return async (id: string, clubId = club.id) => curves.of(await matches.read({ clubId, id }));
}

test("a curve is answered at once, filled in, stored, and dropped by a correction", async () => {
  const id = await addFriday();
  const first = (await ask(id)).json();
  expect(first).toMatchObject({ done: false, playouts: 0, slips: null, sides: ["good", "wolves"] });
  expect(first.points.map(({ chances }) => chances?.good.rate)).toEqual([...Array(6), 1]);

  const curve = await finished(id);
  for (const { chances, playouts } of curve.points.slice(0, -1)) {
    expect([playouts, chances.good.rate + chances.wolves.rate]).toEqual([4, 1]);
  }
  await expect.poll(async () => (await keptOf(id))?.playouts).toBe(24);
  await send(judge, id, { type: "describe", title: { text: "Saturday" }, playedOn: null });
  expect(await curvesWith({ playouts: { first: 2, most: 4 } })(id)).toEqual(curve);

  const last = `c${friday.commands.length - 1}`;
  const commands = [{ ...friday.commands.at(-1), winner: "wolves" }];
  await send(judge, id, { type: "correct", edits: [{ step: last, commands }], dropping: 0 });
  expect((await ask(id)).json()).toMatchObject({ done: false, playouts: 0 });
  expect((await finished(id)).points.at(-1).chances.wolves.rate).toBe(1);

  await send(judge, id, { type: "undo" }, { type: "undo" });
  expect(outcomeOf(await ask(id))).toBe("409 not-over");
});

test("Sanguosha has a point for each round, and a chance for each side", async () => {
  const { whole, record } = botLog(5, 1);
  const [{ id }] = await storeMatches(db, club.id, [whole]);
  const { points, sides } = await finished(id);
  expect(sides).toEqual(["lord", "outlaw", "usurper"]);
  expect(points.map(({ round }) => round)).toEqual([...Array(record.state.round + 1).keys()]);
  expect(points.at(-1).chances[record.state.ending.winner].rate).toBe(1);
});

test("a match with physical cards, and a bare result, each say why they have no curve", async () => {
  const physical = (await judge.post("/matches/import", physicalSheet)).json();
  expect((await ask(physical.id)).json()).toMatchObject({ done: true, points: [] });
  expect((await ask(physical.id)).json().none.en).toContain("physical cards");

  const result = { winner: "lord", seats: [{ role: "lord" }, { role: "outlaw" }] };
  const about = { title: null, playedOn: null, kind: "friendly", players: [] };
  const submissions = [{ id: "a", command: { type: "open-result", ...about, result } }];
  const id = randomUUID();
  await judge.post("/matches", { id, game: "sanguosha", submissions });
  expect((await ask(id)).json().none.en).toContain("Only this match's result");
});

test("a full queue refuses, leaves room for another club, and lets an unwatched curve go", async () => {
  const limits = { ...queueLimits, curves: 2, ofOneClub: 1, unwatched: Infinity };
  const curveOf = curvesWith({ limits, playouts: { first: 1e6, most: 1e6 } });
  const [one, two, others] = [await addFriday(), await addFriday(), await addFriday(server.other)];
  await curveOf(one);
  await expect(curveOf(two)).rejects.toMatchObject({ refusal: { code: "analysis-busy" } });
  expect(await curveOf(others, server.other.club.id)).toMatchObject({ done: false });
  limits.unwatched = 0;
  expect(await curveOf(two)).toMatchObject({ done: false });
});

test("a job that fails is reported, and the worker goes on with the next", async () => {
  const worker = new PlayoutWorker(0);
  onTestFinished(() => worker.close());
  const faultOf = (game: string) => {
    return new Promise<Error>((failed) => worker.take({ game }, { progressed() {}, failed }));
  };
  expect((await faultOf("chess")).message).toContain(
    '"chess" is stored, which this Fupan does not know',
  );
  expect((await faultOf("go")).message).toContain('"go"');
});

test("a swing must be large, and more than chance; the three largest are given", () => {
  const swings = (playouts: number, ...wins: number[]) => {
    const points = wins.map((count) => {
      const [good, wolves] = [count, playouts - count].map((it) => onceEach(it, playouts));
      return { chances: { good: estimateOf(good), wolves: estimateOf(wolves) } };
    });
    return swingsOf(points, ["good", "wolves"]).map(({ point, side }) => `${point} ${side}`);
  };
  expect(swings(10, 5, 7, 4)).toEqual([]);
  expect(swings(10_000, 5_000, 5_900)).toEqual([]);
  expect(swings(100, 50, 70, 10, 40, 90)).toEqual(["2 wolves", "4 good", "3 good"]);
});
