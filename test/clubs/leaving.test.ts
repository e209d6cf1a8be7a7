import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { readStates } from "../../db/log/read.ts";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { callerOf, outcomeOf, type TestCaller, testApp } from "../support/app.ts";
import { opening, spyGame, spyMatch } from "../support/spy-game.ts";

const site = await testApp({ games: [spyGame] });
const { db, club, owner, judge } = site;
afterAll(site.close);

const newName = () => randomUUID().slice(0, 8);
const newPlayer = async () => (await findOrCreatePlayer(db, club.id, newName())).id;
type Someone = Awaited<ReturnType<typeof site.addMember>>;

/** Gives a way to try the link. */
async function linkBy(maker: TestCaller, player: string) {
  const key = (await maker.post(`/players/${player}/link`)).json().path.split("=")[1];
  const holder = callerOf(site.app, { "x-fupan-key": key }, "moon");
  return async () => outcomeOf(await holder.get(`/players/${player}`));
}

const setRole = (who: Someone, role: string) => owner.patch(`/members/${who.account.id}`, { role });
const ways = {
  "is removed": (who: Someone) => owner.delete(`/members/${who.account.id}`),
  leaves: (who: Someone) => who.delete("/membership"),
  "is demoted": (who: Someone) => setRole(who, "member"),
};

test.each(Object.entries(ways))("a judge who %s loses the links they made", async (_, go) => {
  const leaver = await site.addMember("judge", newName());
  const [player, relinked] = [await newPlayer(), await newPlayer()];
  await linkBy(leaver, relinked);
  const [theirs, anothers] = [await linkBy(leaver, player), await linkBy(judge, relinked)];
  await setRole(leaver, "owner");
  await setRole(leaver, "judge");
  expect(await theirs()).toBe("200");
  await go(leaver);
  expect([await theirs(), await anothers()]).toEqual(["404 no-such-club", "200"]);
  expect((await judge.get(`/players/${player}/link`)).json()).toEqual({ active: false });
});

test("a member's own player link ends with their membership", async () => {
  const player = await newPlayer();
  const leaver = await site.addMember("member", newName(), player);
  const link = await linkBy(judge, player);
  await ways["is removed"](leaver);
  expect(await link()).toBe("404 no-such-club");
});

test("every screen key that a removed judge was shown is renewed, and no other", async () => {
  const leaver = await site.addMember("judge", newName());
  const open = async (by: TestCaller) => (await by.post("/matches", spyMatch(opening()))).json();
  const matches = [await open(leaver), await open(judge), await open(judge)];
  for (const by of [leaver, judge]) {
    const takeOver = { id: randomUUID(), command: { type: "take-over" } };
    expect(outcomeOf(await by.post(`/matches/${matches[1].id}/commands`, takeOver))).toBe("200");
  }
  await ways["is removed"](leaver);
  const stands = async ({ id, screenKey }) =>
    (await readStates(db, [id]))[0].screenKey === screenKey;
  expect(await Promise.all(matches.map(stands))).toEqual([false, false, true]);
});

test.each([
  ["is removed", "404 dead-link"],
  ["is demoted", "404 dead-link"],
  ["leaves", "204"],
] as const)("a judge who %s tries their invitation again: %s", async (way, outcome) => {
  const invite = async () => {
    const made = await owner.post("/invitations", { role: "judge", maxUses: 5, days: 1 });
    return { secret: made.json().path.split("#")[1] };
  };
  const [used, other] = [await invite(), await invite()];
  const leaver = await site.addMember("member", newName());
  await leaver.post("/api/links/invitation", used);
  await ways[way](leaver);
  expect(outcomeOf(await leaver.post("/api/links/invitation", used))).toBe(outcome);
  expect(outcomeOf(await leaver.post("/api/links/invitation/preview", other))).toBe("200");
});
