import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { up as unmarkIdleBots } from "../../db/migrations/0014-bots.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { absenceLimits } from "../../services/rooms/absences.ts";
import { buildApp } from "../../services/server/app.ts";
import { outcomeOf } from "../support/app.ts";
import { openPhone } from "../support/phone.ts";
import { dropOff, playing } from "../support/room.ts";
import { listening } from "../support/sockets.ts";

const noSheriff = { rules: { sheriff: false } };
const holderOf = (room, seat) => room.spectator.room.seats[seat - 1].holder;

async function secondServer({ db, clock }) {
  const app = await buildApp({ db, runtime: { clock, dice: seededDice(1) } });
  onTestFinished(() => app.close());
  return listening(app);
}

test("a room that everyone left pauses, and goes on with the time it had when half are back", async () => {
  const { cast, room } = await playing();
  const { spectator } = room;
  cast.clock.pass(30);
  await dropOff(room, 1, 2, 3, 4, 5, 6, 7);
  await spectator.sees(() => spectator.turn.pause === "deserted");
  cast.clock.pass(3_600);
  for (const seat of [1, 2, 3]) await room.connect({ key: room.keys[seat] });
  await spectator.sees(() => spectator.room.seats[2].online);
  expect([room.at, spectator.turn.pause]).toEqual(["cards", "deserted"]);

  await room.connect({ key: room.keys[4] });
  await spectator.sees(() => !spectator.turn.pause);
  const left = (Date.parse(spectator.turn.clock.until) - cast.clock.now()) / 1000;
  expect(left).toBeGreaterThanOrEqual(60);
  expect(left).toBeLessThan(90);
});

test("after a long outage, the clock stands where it stood when its server last lived", async () => {
  const { cast, room } = await playing();
  await dropOff(room, 1, 2, 3, 4, 5, 6, 7);
  await room.spectator.sees(() => room.spectator.turn.pause);
  room.spectator.socket.terminate();
  const present = cast.db.selectFrom("presence").select("who").where("left_at", "is", null);
  await expect.poll(() => present.execute()).toEqual([]);
  // What a crash leaves, 30 s into the wait and an hour ago: a running clock, and people present.
  await cast.judge.post(`${room.path}/controls`, { id: "on", type: "resume" });
  await sql`with node as (insert into nodes values (gen_random_uuid(), now() - interval '1 hour') returning id)
    update presence set node_id = (select id from node), left_at = null`.execute(cast.db);
  cast.clock.pass(30 + 3_600);

  const back = await openPhone(await secondServer(cast), room.code, { key: room.keys[1] });
  expect(back.turn).toMatchObject({ scene: { type: "cards" }, pause: "deserted" });
  expect(back.turn.clock.left).toBeGreaterThanOrEqual(60);
  expect(back.turn.clock.left).toBeLessThan(90);
});

test("one who is back alone may go on, but not past the host's pause", async () => {
  const { room } = await playing();
  await dropOff(room, 1, 2, 3, 4, 5, 6, 7);
  await room.spectator.sees(() => room.spectator.turn.pause);
  const alone = await room.connect({ key: room.keys[1] });
  expect(await room.spectator.send({ type: "resume" })).toBe("not-seated");
  expect(await alone.send({ type: "resume" })).toBe("ack");
  expect(alone.turn.pause).toBeNull();
  await room.control({ type: "pause" });
  expect(await alone.send({ type: "resume" })).toBe("host-paused");
});

test("a table whose phones are all on, and all silent, does not play itself out", async () => {
  const { room } = await playing(noSheriff);
  while (!room.spectator.turn.pause) await room.runOut();
  expect([room.spectator.turn.pause, room.spectator.knowledge.round]).toEqual(["idle", 3]);
});

test("a bot stands in for a seat that has gone and missed a prompt, until its player is back", async () => {
  const { cast, room, match } = await playing();
  await dropOff(room, 3);
  cast.clock.pass(absenceLimits.absence / 1000 + 1);
  await room.settle();
  expect(holderOf(room, 3)).toBe("phone");

  await room.runOut();
  await room.spectator.sees(() => holderOf(room, 3) === "bot");
  expect(room.spectator.room.seats[2].name).toBe("P3");
  const back = await room.connect({ key: room.keys[3] });
  await room.spectator.sees(() => holderOf(room, 3) === "phone");
  expect(back.knowledge.roles).toEqual({ 3: "villager" });
  // It made no move.
  expect((await cast.member.get(`/matches/${match}`)).json().bots).toBe(false);

  // 0.1.0 marked it all the same.
  await cast.db.updateTable("matches").set({ bots: true }).execute();
  await unmarkIdleBots(cast.db);
  expect((await cast.member.get("/matches")).json().matches).toMatchObject([{ bots: false }]);
});

test("no bot stands in where the room does not want it", async () => {
  const { cast, room, match } = await playing({ settings: { standIns: false } });
  await dropOff(room, 3);
  await room.runTo("vote");
  expect((await cast.member.get(`/matches/${match}`)).json().bots).toBe(false);
});

test("a match with no judge is taken over only once it has long been paused", async () => {
  const { cast, room, match } = await playing();
  const takeOver = { id: "mine", command: { type: "take-over" } };
  const attempt = async () =>
    outcomeOf(await cast.owner.post(`/matches/${match}/commands`, takeOver));
  expect(await attempt()).toBe("403 led-by-server");
  // This clock stands months before today, so its pause is an old one.
  await room.control({ type: "pause" });
  expect(await attempt()).toBe("200");
});
