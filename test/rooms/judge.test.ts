import { describe, expect, test } from "vitest";
import { up as unmarkIdleBots } from "../../db/migrations/0014-bots.ts";
import { outcomeOf } from "../support/app.ts";
import { act, ballot, pass, playing } from "../support/room.ts";

async function judged(settings = {}) {
  const played = await playing({
    rules: { sheriff: false },
    settings: { judged: true, ...settings },
  });
  const judge = await played.room.connect({ as: "judge" }, played.cast.judge.headers);
  const caughtUp = () => judge.sees(() => judge.turn?.n === played.room.spectator.turn?.n);
  return { ...played, judge, caughtUp };
}

test("players act on their phones or the judge acts for them, in any mix", async () => {
  const { cast, room, phones, judge, caughtUp, match } = await judged();
  expect(Object.keys(judge.knowledge.roles)).toHaveLength(7);
  await room.runTo("vote");
  await caughtUp();
  for (const seat of [1, 2, 3]) await phones[seat].answer(ballot(seat, 4));
  for (const seat of [4, 5, 6]) await judge.answer(ballot(seat, 1), { seat });
  await judge.sees(() => judge.turn.answers.length === 6);
  await judge.answer(ballot(7, 1), { seat: 7 });
  await room.reach("aftermath");
  expect(room.spectator.knowledge.deaths).toMatchObject([{ seat: 1 }]);
  const { events } = (await cast.judge.get(`/matches/${match}`)).json();
  expect(events.at(-2).actor).toEqual({ account: cast.judge.account.id, seat: 7 });
});

test("a pause stops the clock and the phones, and added time lengthens the wait", async () => {
  const { cast, room, phones } = await judged();
  const { spectator } = room;
  cast.clock.pass(10);
  await room.control({ type: "pause" });
  cast.clock.pass(1_000);
  expect(await phones[1].answer(pass)).toBe("paused");
  for (const _ of ["sent", "sent again"])
    await room.control({ id: "more", type: "add-time", seconds: 30 });
  expect(spectator.turn).toMatchObject({ pause: "host", clock: { until: null, left: 110 } });
  await room.control({ type: "resume" });
  expect(Date.parse(spectator.turn.clock.until)).toBe(cast.clock.now() + 110_000);
});

test("an undo takes the table back, and holds it there until the judge goes on", async () => {
  const { room, phones } = await judged();
  await room.runTo("vote");
  await phones[1].answer(ballot(1, 4));
  await room.runOut();
  const { n } = room.spectator.turn;
  expect(await room.control({ type: "undo", turn: n - 1 })).toBe("409 stale-prompt");
  expect(await room.control({ type: "undo", turn: n })).toBe("204");
  expect([room.at, room.spectator.turn.pause]).toEqual(["vote", "host"]);
  expect([phones[4].knowledge.deaths, phones[1].turn.answers]).toEqual([[], []]);
});

test("a ruling from the console reaches the phones, and the vote goes on without that seat", async () => {
  const { cast, room, match } = await judged();
  await room.runTo("vote");
  const command = { type: "put-out", seats: [3], reason: { text: "犯规" } };
  await cast.judge.post(`/matches/${match}/commands`, { id: "foul", command });
  await room.reach("aftermath");
  await room.runTo("vote");
  expect(room.spectator.turn.waitingFor).toEqual([1, 2, 4, 5, 6, 7]);
});

test("a correction that drops a held answer's ground leaves the harmless default", async () => {
  const { cast, room, phones, match } = await judged();
  await room.runTo("call witch");
  await phones[6].answer(act("poison", 1));
  const { events } = (await cast.judge.get(`/matches/${match}`)).json();
  const roles = ["werewolf", "werewolf", "witch", "villager", "seer", "villager", "hunter"];
  const deal = events.find(({ command }) => command.type === "deal").id;
  const edits = [{ step: deal, commands: [{ type: "assign", roles }] }];
  const command = { type: "correct", edits, dropping: 0 };
  await cast.judge.post(`/matches/${match}/commands`, { id: "swap", command });
  await room.runTo("speech");
  expect([phones[3].knowledge.roles, room.spectator.knowledge.deaths]).toEqual([
    { 3: "witch" },
    [],
  ]);
});

test("with no clocks, the night waits for the judge even when its answer is in", async () => {
  const { cast, room, phones } = await judged({ timed: false });
  await Promise.all(phones.slice(1).map((phone) => phone.answer(pass)));
  await room.reach("call werewolf");
  for (const seat of [1, 2]) await phones[seat].answer(act("knife", 3));
  cast.clock.pass(10_000);
  await room.settle();
  expect([room.at, room.spectator.turn.clock]).toEqual(["call werewolf", null]);
  await room.control({ type: "move-on", turn: room.spectator.turn.n });
  expect(phones[6].knowledge.news).toMatchObject([{ news: { seat: 3 } }]);
});

test("a seat that is handed on closes to its old key, and opens whole to the new one", async () => {
  const { cast, room, phones, match } = await judged();
  const handed = await cast.judge.put(`${room.path}/seats/2`, { holder: "phone", name: "替补" });
  expect(await phones[2].closed).toBe(4403);
  const heir = await room.connect({ key: handed.json().key });
  expect(heir.knowledge.roles).toEqual({ 1: "werewolf", 2: "werewolf" });
  expect(await heir.answer(pass)).toBe("ack");
  const { players, names, bots } = (await cast.member.get(`/matches/${match}`)).json();
  expect([names[players[1].player], bots]).toEqual(["替补", false]);

  await cast.judge.put(`${room.path}/seats/3`, { holder: "bot" });
  const isMarked = async () => (await cast.member.get(`/matches/${match}`)).json().bots;
  await room.spectator.sees(() => room.spectator.room.seats.some(({ holder }) => holder === "bot"));
  expect(await isMarked()).toBe(false);
  await room.runTo("call");
  await room.runTo("vote");
  cast.clock.pass(5);
  await expect.poll(isMarked).toBe(true);
  await unmarkIdleBots(cast.db);
  expect((await cast.member.get("/matches?kind=bots")).json().total).toBe(1);
});

test("a judge who takes over gets the room, and the one before loses it", async () => {
  const { cast, room, judge, match } = await judged();
  await cast.owner.post(`/matches/${match}/commands`, { id: "t", command: { type: "take-over" } });
  expect(await judge.closed).toBe(4403);
  expect(await room.control({ type: "pause" })).toBe("403 host-only");
  expect(await room.control({ type: "pause" }, cast.owner)).toBe("204");
});

test("a judge who is signed out is sent no more secrets", async () => {
  const { cast, room, judge } = await judged();
  await cast.judge.delete("/api/session");
  const before = judge.facts.length;
  await room.runOut();
  expect([await judge.closed, judge.facts.length]).toEqual([4403, before]);
});

test("a host who is not a judge runs the clock, and nothing else", async () => {
  const { cast, room } = await playing();
  const { n: turn } = room.spectator.turn;
  expect(await room.control({ type: "add-time", seconds: 5 })).toBe("204");
  expect(await room.control({ type: "pause" }, cast.owner)).toBe("403 host-only");
  const refusals = [
    await room.control({ type: "undo", turn }),
    await room.control({ type: "move-on", turn }),
    outcomeOf(await cast.judge.put(`${room.path}/seats/1`, { holder: "phone" })),
    outcomeOf(await cast.judge.put(`${room.path}/caster`, { delay: 60 })),
  ];
  expect(new Set(refusals)).toEqual(new Set(["403 room-judge-only"]));
});

describe("a caster", () => {
  test("sees all, but only after the delay, and the table is told", async () => {
    const { cast, room, phones } = await judged();
    const { key } = (await cast.judge.put(`${room.path}/caster`, { delay: 120 })).json();
    const caster = await room.connect({ as: "caster", key });
    await room.runTo("call witch");
    expect(phones[1].room.casterDelay).toBe(120);
    await caster.sees(() => caster.knowledge.roles[6] === "witch");
    await caster.drain();
    expect([caster.knowledge.round, caster.turn]).toEqual([0, null]);
    await room.control({ type: "pause" });
    cast.clock.pass(90);
    await caster.sees(() => caster.knowledge.round === 1);
    expect(caster.knowledge.stage).toEqual({ name: "call", role: "werewolf" });
  });

  test("needs a delay, and loses the view with the judge's leave", async () => {
    const { cast, room } = await judged();
    const admit = (delay) => cast.judge.put(`${room.path}/caster`, { delay });
    expect((await admit(0)).statusCode).toBe(400);
    const caster = await room.connect({ as: "caster", key: (await admit(30)).json().key });
    expect(await caster.answer(pass, { seat: 1, prompt: "1.2.0" })).toBe("not-seated");
    await cast.judge.delete(`${room.path}/caster`);
    expect([await caster.closed, caster.facts]).toEqual([4403, []]);
  });
});
