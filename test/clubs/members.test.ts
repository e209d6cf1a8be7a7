import { afterAll, describe, expect, test } from "vitest";
import { ownedClubLimit } from "../../services/clubs/clubs.ts";
import { tokenLimit } from "../../services/clubs/tokens.ts";
import { addClub, callerOf, outcomeOf, testApp } from "../support/app.ts";

const moon = await testApp();
const { app, db } = moon;
afterAll(moon.close);

const pathOf = (member) => `/members/${member.account.id}`;

describe("a club", () => {
  test("is listed, and open to strangers, only while it is public", async () => {
    const { owner, stranger } = await addClub(app, db, "shy");
    const listed = async () => (await stranger.get("/api/clubs")).json().clubs;
    expect(await listed()).toEqual([]);
    await owner.patch("", { visibility: "public", name: " 月下 " });
    expect(await listed()).toEqual([
      { slug: "shy", name: "月下", visibility: "public", demo: false },
    ]);
    expect((await stranger.get("")).json().role).toBeNull();
    await owner.patch("", { visibility: "private" });
    expect(outcomeOf(await stranger.get(""))).toBe("404 no-such-club");
  });

  test("is made by any account, at a free address, up to a limit", async () => {
    const founder = await moon.addMember("member", "Founder");
    const make = async (slug: string) =>
      outcomeOf(await founder.post("/api/clubs", { slug, name: "Mine" }));
    expect(await make("moon")).toBe("409 slug-taken");
    expect(await make("My Club")).toBe("400 bad-slug");
    for (let made = 0; made < ownedClubLimit; made++)
      expect(await make(`mine-${made}`)).toBe("201");
    expect(await make("one-more")).toBe("409 too-many-clubs");
    expect((await founder.get("/api/clubs/mine-0")).json()).toMatchObject({
      role: "owner",
      visibility: "private",
    });
  });

  test("keeps its last owner", async () => {
    const { owner } = moon.other;
    expect(outcomeOf(await owner.patch(pathOf(owner), { role: "judge" }))).toBe("409 last-owner");
    expect(outcomeOf(await owner.delete(pathOf(owner)))).toBe("409 last-owner");
    expect(outcomeOf(await owner.delete("/membership"))).toBe("409 last-owner");
    expect(outcomeOf(await owner.patch(pathOf(owner), {}))).toBe("204");
  });

  test("keeps one of two owners who go at once", async () => {
    for (let round = 0; round < 5; round++) {
      const club = await addClub(app, db, `race-${round}`);
      const second = await club.addMember("owner", "Second");
      const replies = await Promise.all([
        club.owner.delete("/membership"),
        second.patch(pathOf(second), { role: "member" }),
      ]);
      expect(replies.map(outcomeOf).sort()).toEqual(["204", "409 last-owner"]);
    }
  });

  test("tells usernames to its owners alone", async () => {
    const firstFor = async (caller) => (await caller.get("/members")).json().members[0];
    expect(await firstFor(moon.owner)).toMatchObject({ name: "Olive", username: "moon-owner" });
    expect(await firstFor(moon.judge)).toMatchObject({ name: "Olive", username: null });
  });
});

test("a member says once which player they are, and then only an owner can change it", async () => {
  const fox = (await moon.judge.post("/players", { name: "Fox" })).json();
  const claim = async (caller, player) =>
    outcomeOf(await caller.put("/membership/player", { playerId: player.id }));
  expect(await claim(moon.judge, moon.other.player)).toBe("404 no-such-player");
  expect(await claim(moon.judge, fox)).toBe("204");
  await moon.owner.post(`/claims/${moon.judge.account.id}/approval`, { playerId: fox.id });
  expect(await claim(moon.judge, moon.player)).toBe("403 player-already-set");
  expect(await claim(moon.member, fox)).toBe("409 player-taken");

  const link = async (playerId) =>
    outcomeOf(await moon.owner.patch(pathOf(moon.judge), { playerId }));
  expect(await link(moon.other.player.id)).toBe("404 no-such-player");
  expect(await link(null)).toBe("204");
  expect((await moon.judge.get("")).json()).toMatchObject({ role: "judge", playerId: null });
});

describe("a token", () => {
  async function tokenOf(member) {
    const { id, token } = (await member.post("/tokens", { name: "Script" })).json();
    return { id, ...callerOf(app, { authorization: `Bearer ${token}` }, "moon") };
  }

  test("has its maker's role of the moment, and goes when they do", async () => {
    const judge = await moon.addMember("judge", "Passing");
    const token = await tokenOf(judge);
    const write = async () => outcomeOf(await token.post("/players", { name: "Owl" }));
    expect(await write()).toBe("200");
    await moon.owner.patch(pathOf(judge), { role: "member" });
    expect(await write()).toBe("403 judges-only");
    await moon.owner.delete(pathOf(judge));
    expect(await write()).toBe("401 bad-token");
    expect(outcomeOf(await judge.get(""))).toBe("404 no-such-club");
  });

  test("is nobody in its maker's other clubs", async () => {
    await moon.member.post("/api/clubs", { slug: "second", name: "Second" });
    const token = await tokenOf(moon.member);
    expect(outcomeOf(await token.get("/api/clubs/second"))).toBe("404 no-such-club");
    expect((await token.get("/api/me")).json().clubs).toMatchObject([{ slug: "moon" }]);
  });

  test("is seen and revoked by its maker and the owners, and by no one else", async () => {
    const token = await tokenOf(moon.member);
    const isListedFor = async (caller) => (await caller.get("/tokens")).body.includes(token.id);
    expect(await Promise.all([moon.member, moon.owner, moon.judge].map(isListedFor))).toEqual([
      true,
      true,
      false,
    ]);
    expect(outcomeOf(await moon.judge.delete(`/tokens/${token.id}`))).toBe("404 no-such-token");
    expect(outcomeOf(await moon.owner.delete(`/tokens/${token.id}`))).toBe("204");
    expect(outcomeOf(await token.get(""))).toBe("401 bad-token");
  });

  test("is one of a limited number", async () => {
    const hoarder = await moon.addMember("member", "Hoarder");
    for (let made = 0; made < tokenLimit; made++) await tokenOf(hoarder);
    expect(outcomeOf(await hoarder.post("/tokens", { name: "More" }))).toBe("409 too-many-tokens");
  });
});
