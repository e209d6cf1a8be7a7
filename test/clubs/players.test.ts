import { afterAll, expect, test } from "vitest";
import { findOrCreatePlayers } from "../../services/clubs/players/players.ts";
import { callerOf, outcomeOf, testApp } from "../support/app.ts";

const moon = await testApp();
afterAll(moon.close);

const add = (name: string) => moon.judge.post("/players", { name });

async function search(words: string) {
  const reply = await moon.member.get(`/players?search=${encodeURIComponent(words)}`);
  return reply.json().players.map((player) => player.name);
}

test.each([
  ["Alice", " ａｌｉｃｅ "],
  ["Straße", "STRASSE"],
  ["小 鹿", "小\u3000鹿\u200b"],
])("%s and %s are one player, who keeps the first spelling", async (first, second) => {
  const player = (await add(first)).json();
  expect((await add(second)).json()).toEqual({ id: player.id, name: first });
});

test.each(["", " ", "\u200b", "two\nlines", "nul\0", "\ud83d", "长".repeat(41)])(
  "%j is no name",
  async (name) => {
    const reply = await add(name);
    expect([reply.statusCode, reply.json().error.path]).toEqual([400, "name"]);
  },
);

test("a search puts the very name first, takes signs literally and stays in the club", async () => {
  for (const name of ["Joanna", "Anna", "Ann", "100%"]) await add(name);
  await moon.other.judge.post("/players", { name: "Annette" });
  expect(await search("ANN")).toEqual(["Ann", "Anna", "Joanna"]);
  expect(await search("%")).toEqual(["100%"]);
});

test("two imports of the same new names agree on the players", async () => {
  const names = Array.from({ length: 2_500 }, (_, index) => `玩家${index}`);
  const [one, other] = await Promise.all(
    [names, names.toReversed()].map((list) =>
      findOrCreatePlayers(moon.db, moon.other.club.id, list),
    ),
  );
  expect(one.size).toBe(names.length);
  expect(other).toEqual(one);
});

test("a player is renamed, but not to another's name", async () => {
  const { id } = (await add("fox")).json();
  const rename = async (name: string) =>
    outcomeOf(await moon.judge.patch(`/players/${id}`, { name }));
  expect(await rename("keyholder")).toBe("409 name-taken");
  expect(await rename("Fox")).toBe("200");
  expect(await search("fox")).toEqual(["Fox"]);
});

test("a player's link works in its own club, until it is replaced or revoked", async () => {
  const route = `/players/${moon.player.id}/link`;
  const { path } = (await moon.judge.post(route)).json();
  const [page, key] = path.split("?key=");
  const holder = callerOf(moon.app, { "x-fupan-key": key }, "moon");
  expect(page).toBe(`/c/moon/players/${moon.player.id}`);
  expect((await holder.get("")).json().keyPlayerId).toBe(moon.player.id);
  expect(outcomeOf(await holder.get("/api/clubs/other"))).toBe("404 no-such-club");
  expect(outcomeOf(await moon.playerKey.get(""))).toBe("404 no-such-club");

  expect((await moon.judge.get(route)).json()).toEqual({ active: true });
  await moon.judge.delete(route);
  expect((await moon.judge.get(route)).json()).toEqual({ active: false });
  expect(outcomeOf(await holder.get(""))).toBe("404 no-such-club");
});
