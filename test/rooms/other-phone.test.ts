import { expect, test } from "vitest";
import { outcomeOf } from "../support/app.ts";
import { dropOff, playing } from "../support/room.ts";

async function table(wish = {}) {
  const { cast, room, ...rest } = await playing(wish);
  const ask = (seat) => cast.stranger.post(`/api/rooms/${room.code}/seats/${seat}/request`);
  const answer = async ({ seat, digits }, allow, by = cast.judge) => {
    return outcomeOf(await by.put(`${room.path}/seats/${seat}/request`, { digits, allow }));
  };
  const opens = async (key) => (await room.connect({ key })).frames.length > 0;
  return { cast, room, ...rest, ask, answer, opens };
}

test("a new phone gets an offline seat once the host allows it, and all are told", async () => {
  const { cast, room, phones, match, ask, answer, opens } = await table();
  expect(outcomeOf(await ask(5))).toBe("409 seat-online");
  await dropOff(room, 5);
  const request = (await ask(5)).json();
  await room.settle();
  expect(phones[1].room.seatRequests).toEqual([{ seat: 5, digits: request.digits }]);
  expect(await opens(request.key)).toBe(false);
  expect(await answer(request, true, cast.member)).toBe("403 host-only");

  expect(await answer(request, true)).toBe("204");
  await room.settle();
  expect(phones[1].room).toMatchObject({ seatRequests: [], phoneChanges: [{ seat: 5, times: 1 }] });
  expect((await room.connect({ key: request.key })).knowledge.roles).toEqual({ 5: "seer" });
  expect(await opens(room.keys[5])).toBe(false);
  const log = cast.db.selectFrom("events").where("match_id", "=", match);
  expect(await log.select(["actor_id", "command"]).execute()).toContainEqual({
    actor_id: (await cast.judge.get("/api/me")).json().account.id,
    command: { type: "change-phone", seat: 5 },
  });
});

test("a request opens nothing once it is declined, or its seat's own phone is back", async () => {
  const { room, ask, answer, opens } = await table();
  await dropOff(room, 5);
  const declined = (await ask(5)).json();
  expect([await answer(declined, false), await answer(declined, true)]).toEqual([
    "204",
    "409 request-gone",
  ]);
  const late = (await ask(5)).json();
  await room.connect({ key: room.keys[5] });
  await room.spectator.sees(() => room.spectator.room.seats[4].online);
  expect(await answer(late, true)).toBe("409 seat-online");
  expect([await opens(declined.key), await opens(late.key)]).toEqual([false, false]);
});

test("at night, neither asking nor allowing tells who is online", async () => {
  const { room, ask, answer } = await table();
  await dropOff(room, 5);
  await room.runTo("call werewolf");
  for (const seat of [4, 5]) {
    const asked = await ask(seat);
    expect([outcomeOf(asked), await answer(asked.json(), true)]).toEqual([
      "200",
      "409 wait-for-day",
    ]);
    expect(await room.control({ type: "stand-in", seat })).toBe("409 wait-for-day");
  }
});

test("in an official match, no bot stands in until the judge agrees", async () => {
  const { cast, room } = await playing({ plan: { kind: "official" }, settings: { judged: true } });
  const judge = await room.connect({ as: "judge" }, cast.judge.headers);
  await dropOff(room, 3);
  await room.runTo("call witch");
  await judge.sees(() => judge.room.standInsDue.length > 0);
  expect([judge.room.standInsDue, judge.room.seats[2].holder]).toEqual([[3], "phone"]);
  expect(room.spectator.room.standInsDue).toEqual([]);

  expect(await room.control({ type: "stand-in", seat: 4 })).toBe("409 no-stand-in-due");
  expect(await room.control({ type: "stand-in", seat: 3 })).toBe("204");
  await judge.sees(() => judge.room.seats[2].holder === "bot");
  expect(judge.room.standInsDue).toEqual([]);
  await room.connect({ key: room.keys[3] });
  await judge.sees(() => judge.room.seats[2].holder === "phone");
});

test("a key that has lost its seat opens the matches up to then, and no later one", async () => {
  const { cast, room, match } = await playing({ settings: { judged: true } });
  const finish = async (id) => {
    await room.runOut();
    const command = { type: "call-result", winner: "good", reason: { text: "时间到" } };
    return cast.judge.post(`/matches/${id}/commands`, { id: "end", command });
  };
  const read = async (id, seat) => {
    return outcomeOf(await cast.stranger.get(`/matches/${id}?key=${room.keys[seat]}`));
  };
  expect(outcomeOf(await finish(match))).toBe("200");
  await cast.judge.delete(`${room.path}/seats/7`);
  cast.clock.pass(1);
  const rematch = await room.start();
  await room.control({ type: "break-off" });
  await cast.judge.delete(room.path);
  expect([await read(match, 7), await read(match, 1), await read(rematch, 1)]).toEqual([
    "200",
    "200",
    "200",
  ]);
  expect(await read(rematch, 7)).toMatch(/^40[14]/);
});
