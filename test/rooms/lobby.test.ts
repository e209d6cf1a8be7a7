import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { rateLimits } from "../../services/server/rate-limits.ts";
import { cardsOf } from "../games/werewolf/support/match.ts";
import { callerOf, outcomeOf } from "../support/app.ts";
import { liveApp, openRoom } from "../support/room.ts";

const cast = await liveApp();
afterAll(cast.close);

async function lobby(wish = {}) {
  const room = await openRoom(cast, { people: 0, ...wish });
  const joinPath = `/api/rooms/${room.code}`;
  const join = (name, seat?, by = cast.stranger) => by.post(`${joinPath}/seats`, { name, seat });
  const seated = async () =>
    (await cast.stranger.get(joinPath)).json().room.seats.map(({ name }) => name);
  const holding = (key) => callerOf(cast.app, { "x-fupan-key": key }, "moon");
  return { room, joinPath, join, seated, holding };
}

test("people pick a name from the club's list, or bring a new one, and each name sits once", async () => {
  const { joinPath, join, seated } = await lobby();
  expect((await cast.stranger.get(joinPath)).json().names).toContain("Keyholder");
  await join(" ｋｅｙholder", 3);
  await join("路人甲");
  expect((await seated()).slice(0, 3)).toEqual(["路人甲", null, "Keyholder"]);
  expect((await cast.stranger.get(joinPath)).json().names).not.toContain("Keyholder");
  expect(outcomeOf(await join("KEYHOLDER"))).toBe("409 name-seated");
  expect(outcomeOf(await join("路人乙", 3))).toBe("409 seat-taken");
  expect(outcomeOf(await join("路人乙", 8))).toBe("404 no-such-seat");
  // Until a match is played, a passer-by leaves no player behind.
  expect((await cast.judge.get("/players?search=路人")).json().players).toEqual([]);
});

test("of those who come at once, each gets a seat of their own until the room is full", async () => {
  const { join } = await lobby();
  const replies = await Promise.all([..."ABCDEFGHI"].map((name) => join(name)));
  const seats = replies.map((reply) => reply.json().seat ?? reply.json().error.code);
  expect(seats.sort()).toEqual([1, 2, 3, 4, 5, 6, 7, "room-full", "room-full"]);
});

test("a key moves its holder, or gives the seat up", async () => {
  const { joinPath, join, seated, holding } = await lobby();
  const mover = holding((await join("A")).json().key);
  await mover.put(`${joinPath}/seat`, { seat: 7 });
  expect((await seated()).indexOf("A")).toBe(6);
  await mover.put(`${joinPath}/seat`, { seat: null });
  expect(outcomeOf(await mover.put(`${joinPath}/seat`, { seat: 1 }))).toBe("403 not-seated");
});

test("a match needs every seat played, and a latecomer waits for the next", async () => {
  const { room, join } = await lobby({ people: 1 });
  expect(outcomeOf(await cast.judge.post(`${room.path}/matches`, {}))).toBe("409 seat-unplayed");
  expect(outcomeOf(await cast.owner.post(`${room.path}/matches`, {}))).toBe("403 host-only");
  const match = await room.start();
  expect((await cast.judge.post(`${room.path}/matches`, {})).json()).toEqual({ match });
  expect(outcomeOf(await join("Late"))).toBe("409 match-under-way");
  expect(outcomeOf(await cast.judge.delete(room.path))).toBe("409 match-under-way");

  await room.control({ type: "break-off" });
  const late = await room.connect({ key: (await join("Late")).json().key });
  // A judge may yet finish that match with cards, so the bot's card stays a secret.
  expect([late.all("room")[0].you.seat, late.knowledge.roles]).toEqual([2, {}]);
});

test("an account comes back to its seat from another device, and cannot take that match over", async () => {
  const { room, join } = await lobby({ people: 1, settings: { judged: true } });
  const first = await room.connect({ key: (await join("Olive", 5, cast.owner)).json().key });
  expect(outcomeOf(await join("Me", 6, cast.judge))).toBe("409 judge-seated");
  const match = await room.start();
  const again = await room.connect({ key: (await join("Any", 1, cast.owner)).json().key });
  expect([again.knowledge.roles, await first.closed]).toEqual([{ 5: "seer" }, 4403]);
  expect((await cast.owner.get(`/matches/${match}`)).json().may.takeOver).toBe(false);
});

test("a seat that the judge keeps in a name goes to whoever picks that name", async () => {
  const { room, join } = await lobby({ settings: { judged: true } });
  await cast.judge.put(`${room.path}/seats/4`, { holder: "judge", name: "小林" });
  expect((await join("小林")).json().seat).toBe(4);
});

test("a smaller board keeps everyone seated, or is refused", async () => {
  const { room, join, seated } = await lobby();
  const resize = () => {
    const setUp = { type: "set-up", board: cardsOf("WW VV seer witch"), rules: {} };
    return cast.judge.put(room.path, { setUp });
  };
  await join("A", 7);
  await resize();
  expect(await seated()).toEqual(["A", null, null, null, null, null]);
  await cast.judge.put(room.path, { setUp: room.setUp });
  for (const name of "BCDEFG") await join(name);
  expect(outcomeOf(await resize())).toBe("409 too-many-people");
});

test.each([
  [{ settings: { judged: true } }, "403 judges-only"],
  [{ kind: "official" }, "403 judges-only"],
  [{ settings: { timed: false } }, "400 untimed-needs-judge"],
  [{ settings: { clocks: { lunch: 60 } } }, "400 no-such-clock"],
  [{ setUp: { type: "deal" } }, "409 not-now"],
  [{ setUp: { type: "set-up", board: cardsOf("W V"), rules: {} } }, "409 board-size"],
])("a member's room with %j gives %s", async (plan, outcome) => {
  const setUp = { type: "set-up", board: cardsOf("WW VVVV"), rules: {} };
  expect(outcomeOf(await cast.member.post("/rooms", { game: "werewolf", setUp, ...plan }))).toBe(
    outcome,
  );
});

test("a room that is closed, or unused for a week, is gone", async () => {
  const [closed, stale] = [await lobby(), await lobby()];
  await cast.judge.delete(closed.room.path);
  expect(await closed.room.spectator.closed).toBe(4404);
  await sql`update rooms set active_at = now() - interval '8 days' where code = ${stale.room.code}`.execute(
    cast.db,
  );
  for (const { joinPath } of [closed, stale]) {
    expect(outcomeOf(await cast.stranger.get(joinPath))).toBe("404 no-such-room");
  }
});

test("guessing codes is limited, and does not lock out those who are seated", async () => {
  const { room, joinPath } = await lobby({ people: 1 });
  const tryCode = async (url, headers = {}) => {
    return outcomeOf(await cast.app.inject({ url, headers, remoteAddress: "127.0.0.9" }));
  };
  for (let guess = 0; guess < rateLimits.wrongRoomCodesByAddress.max; guess++) {
    expect([await tryCode(joinPath), await tryCode(`/api/rooms/${guess}`)]).toEqual([
      "200",
      "404 no-such-room",
    ]);
  }
  expect(await tryCode(joinPath)).toBe("429 too-many-tries");
  expect(await tryCode(joinPath, { "x-fupan-key": room.keys[1] })).toBe("200");
});
