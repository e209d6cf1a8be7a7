import { sql } from "kysely";
import { expect, test } from "vitest";
import { up } from "../../db/migrations/0013-seats.ts";
import { outcomeOf } from "../support/app.ts";
import { playing } from "../support/room.ts";

async function withCaster(delay = 30) {
  const table = await playing({ settings: { judged: true } });
  const { cast, room } = table;
  const { key } = (await cast.judge.put(`${room.path}/caster`, { delay })).json();
  const judge = (await cast.judge.get("/api/me")).json().account.id;
  const caster = await room.connect({ as: "caster", key });
  return { ...table, key, caster, membership: `/members/${judge}` };
}

test.each([
  ["removed", (owner, path) => owner.delete(path)],
  ["made a member", (owner, path) => owner.patch(path, { role: "member" })],
])("a caster's link ends when its judge is %s", async (_, dismiss) => {
  const { cast, room, key, caster, membership } = await withCaster();
  await dismiss(cast.owner, membership);
  expect(await caster.closed).toBe(4403);
  expect(await (await room.connect({ as: "caster", key })).closed).toBe(4403);
});

test.each([
  ["keeps the link of a judge who stayed", false, 30],
  ["ends the link of a judge who had been removed", true, null],
])("upgrading %s", async (_, removed, delay) => {
  const { cast, room, membership } = await withCaster();
  await sql`drop function end_caster_links cascade`.execute(cast.db);
  if (removed) await cast.owner.delete(membership);
  await sql`alter table rooms drop last_code, drop former_keys`.execute(cast.db);
  await up(cast.db);
  expect((await cast.stranger.get(`/api/rooms/${room.code}`)).json().room.casterDelay).toBe(delay);
});

test("a caster's link shows no match that another host starts", async () => {
  const { cast, room, match, caster } = await withCaster();
  const takeOver = { id: "mine", command: { type: "take-over" } };
  await cast.owner.post(`/matches/${match}/commands`, takeOver);
  await room.control({ type: "break-off" }, cast.owner);
  expect(outcomeOf(await cast.owner.post(`${room.path}/matches`, {}))).toBe("200");
  expect(await caster.closed).toBe(4403);
});

test("the owner takes over a removed judge's room and its match, and closes it", async () => {
  const { cast, room, match, membership } = await withCaster();
  await cast.owner.delete(membership);
  const listed = async (by) => (await by.get("/rooms")).json().rooms;
  expect(await listed(cast.owner)).toMatchObject([{ hostLeft: true, mayOverrule: true }]);
  expect(await listed(cast.member)).toMatchObject([{ mayOverrule: false }]);
  expect(outcomeOf(await cast.member.delete(room.path))).toBe("403 host-only");
  expect(outcomeOf(await cast.owner.delete(room.path))).toBe("409 match-under-way");

  expect(outcomeOf(await cast.owner.post(`${room.path}/host`))).toBe("204");
  expect((await cast.owner.get(`/matches/${match}`)).json().may.judge).toBe(true);
  expect(await listed(cast.owner)).toMatchObject([{ hostLeft: false, mayOverrule: false }]);
  expect(await room.control({ type: "break-off" }, cast.owner)).toBe("204");
  expect(outcomeOf(await cast.owner.delete(room.path))).toBe("204");
});

test("an owner may close any room, and a judge overrules only a host who has left", async () => {
  const { cast, room } = await playing();
  const open = async () => {
    const { code } = (
      await cast.member.post("/rooms", { game: "werewolf", setUp: room.setUp })
    ).json();
    return `/rooms/${code}`;
  };
  const [first, second] = [await open(), await open()];
  expect(outcomeOf(await cast.judge.post(`${first}/host`))).toBe("403 room-has-host");
  expect(outcomeOf(await cast.judge.delete(first))).toBe("403 host-only");
  expect(outcomeOf(await cast.owner.delete(first))).toBe("204");
  await cast.owner.delete(`/members/${(await cast.member.get("/api/me")).json().account.id}`);
  expect(outcomeOf(await cast.judge.post(`${second}/host`))).toBe("204");
});

test("taking over a room that has no judge shows nobody the roles", async () => {
  const { cast, room } = await playing();
  expect(outcomeOf(await cast.owner.post(`${room.path}/host`))).toBe("204");
  const asJudge = await room.connect({ as: "judge" }, cast.owner.headers);
  expect([await asJudge.closed, asJudge.frames]).toEqual([4403, []]);
});

test("a caster sees a match to its end before the rematch, even after a reload", async () => {
  const { cast, room, match, key, caster } = await withCaster(600);
  await room.runTo("call witch");
  await room.control({ type: "break-off" });
  const rematch = await room.start();
  const reloaded = await room.connect({ as: "caster", key });
  const matchesOf = (phone) => [phone.room.match.id, phone.all("feed").at(-1).match];

  cast.clock.pass(599);
  for (const phone of [caster, reloaded]) {
    await phone.sees(() => phone.knowledge.round === 1);
    expect(matchesOf(phone)).toEqual([match, match]);
  }
  cast.clock.pass(1);
  await caster.sees(() => caster.all("feed").at(-1).match === rematch);
  expect(matchesOf(caster)).toEqual([rematch, rematch]);
});
