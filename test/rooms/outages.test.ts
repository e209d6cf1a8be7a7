import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { systemRuntime } from "../../services/matches/runtime.ts";
import { Outages } from "../../services/rooms/outages.ts";
import { ManualClock } from "../support/manual-clock.ts";
import { dropOff, liveApp, openRoom, pass } from "../support/room.ts";

// On this server a jump of the clock is a stall: time has passed, and it has not beaten.
async function watchful() {
  const cast = await liveApp({}, { outageAfter: systemRuntime.outageAfter });
  onTestFinished(cast.close);
  const room = await openRoom(cast);
  await room.start();
  const left = () => Date.parse(room.spectator.turn.clock.until) - cast.clock.now();
  return { cast, room, left };
}

test("a stall that outlasts a wait gives its time back, unseen", async () => {
  const { cast, room, left } = await watchful();
  const { spectator } = room;
  const [before, turns] = [left(), spectator.all("turn").length];
  cast.clock.pass(600);
  await spectator.sees(() => spectator.all("turn").length > turns);
  expect([room.at, spectator.turn.pause, left()]).toEqual(["cards", null, before]);
  await room.settle();
  expect(await room.phones[1].answer(pass)).toBe("ack");
});

test("the clock stops for a seat whose server is silent, and goes on when it is back", async () => {
  const { cast, room, left } = await watchful();
  const { spectator } = room;
  const before = left();
  await dropOff(room, 3);
  // What a server leaves that was killed with seat 3 on it, too lately to be taken for dead.
  await sql`with node as (insert into nodes values (gen_random_uuid(), now() - interval '2 s') returning id),
    moved as (update presence set node_id = (table node), left_at = null where left_at is not null)
    update rooms set stirs = stirs + 1`.execute(cast.db);
  await spectator.sees(() => spectator.room.seats[2].online);
  cast.clock.pass(4);
  await spectator.sees(() => spectator.turn.pause === "outage");
  expect(spectator.turn.clock.left * 1000).toBe(before);

  await room.connect({ key: room.keys[3] });
  await spectator.sees(() => !spectator.turn.pause);
  expect([room.at, left()]).toEqual(["cards", before]);
});

const running = { runningSince: 0, window: { openedAt: 0 }, pause: null };
const alone = { elsewhere: [] };

function outagesAt(time: number) {
  const clock = new ManualClock(time);
  const outages = new Outages({ ...systemRuntime, clock });
  outages.beat(new Map());
  return { clock, outages };
}

test("a time with no tables is no outage, unless an outage drove them away", () => {
  const found = (silentFor: number) => {
    const { clock, outages } = outagesAt(10_000);
    clock.pass(silentFor);
    outages.rest();
    clock.pass(60);
    outages.beat(new Map());
    return outages.affecting(running, alone);
  };
  expect([found(0.5), found(5)]).toEqual([null, { since: 10_000, lasts: false }]);
});

test("an outage is given back once", () => {
  const { clock, outages } = outagesAt(10_000);
  clock.pass(5);
  outages.beat(new Map());
  expect(outages.affecting(running, alone)).not.toBeNull();
  expect(outages.affecting({ ...running, runningSince: 15_000 }, alone)).toBeNull();
});

test("a wait runs out only once every seat's server has beaten near its end", () => {
  const { outages } = outagesAt(10_000);
  const split = { elsewhere: [{ nodes: ["other"], beatAt: 8_000 }] };
  expect(outages.mayRunOut(10_000, split)).toBe(false);
  outages.beat(new Map([["other", 9_500]]));
  expect(outages.mayRunOut(10_000, split)).toBe(true);
});
