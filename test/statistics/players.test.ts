import { afterAll, expect, test } from "vitest";
import {
  addPlayed,
  addSeason,
  seersBadge,
  smallTable,
  wolfsBadge,
} from "../games/werewolf/support/season.ts";
import { addClub, callerOf, outcomeOf, testApp } from "../support/app.ts";
import { fractionsIn } from "../support/figures.ts";

const home = await testApp();
afterAll(home.close);
const ids = await addSeason(home.db, home);
const list = async (query = "") => (await home.member.get(`/statistics/players${query}`)).json();
const names = async (query) => (await list(query)).players.map(({ name }) => name);
const [ann] = (await list("?search=ann")).players;

test("the list has every player, with their figures, and those who have yet to play", async () => {
  const { players, total } = await list();
  expect(total).toBe(3);
  expect(players.at(-1)).toMatchObject({ name: "Keyholder", played: 0, won: { estimate: null } });
  expect(fractionsIn(ann)).toMatchObject({ "overall.won": "3/4", "overall.survived": "3/4" });
});

test("it is searched, sorted and paged, and whoever has no such rate comes last", async () => {
  expect(await names("?sort=survived")).toEqual(["小林", "Ann", "Keyholder"]);
  expect(await names("?sort=survived&order=rising")).toEqual(["Ann", "小林", "Keyholder"]);
  expect(await names("?sort=survived&pageSize=1&page=2")).toEqual(["Ann"]);
  expect(await names("?sort=survived&least=4")).toEqual(["小林", "Ann"]);
  expect(await names("?least=2&kind=friendly")).toEqual([]);
  expect(await names("?search=林")).toEqual(["小林"]);
  expect(await names("?search=%25")).toEqual([]);
});

test("a player's history says what they were in each match, the latest first", async () => {
  const path = `/statistics/matches?figure=overall.won&player=${ann.id}`;
  const { matches } = (await home.member.get(path)).json();
  expect(matches.map(({ id, seat }) => [id, seat.role, seat.won])).toEqual([
    [ids.lostBadge, "werewolf", true],
    [ids.wolfsBadge, "witch", false],
    [ids.seersBadge, "seer", true],
    [ids.smallTable, "villager", true],
  ]);
  expect(matches[2].seat).toMatchObject({ elected: true, out: { round: 2, cause: "knife" } });
});

test("the trend is the win rate over the last 20 matches", async () => {
  const club = await addClub(home.app, home.db, "form");
  // At seat 1, a wolf: five wins, then seventeen losses, entered from the last to the first.
  for (let day = 22; day >= 1; day--) {
    const details = { players: ["Keyholder"], playedOn: `2026-03-${`${day}`.padStart(2, "0")}` };
    await addPlayed(home.db, club, day <= 5 ? wolfsBadge : smallTable, details);
  }
  const { trend } = (await club.member.get(`/players/${club.player.id}/statistics`)).json();
  const fractions = trend.map(({ number, count, of }) => `${number}: ${count}/${of}`);
  expect(fractions.slice(4, 6)).toEqual(["5: 5/5", "6: 5/6"]);
  expect(fractions.slice(-3)).toEqual(["20: 5/20", "21: 4/20", "22: 3/20"]);
});

test("a player's link opens their own figures and matches alone, until it is revoked", async () => {
  const club = await addClub(home.app, home.db, "keyed");
  const own = await addPlayed(home.db, club, seersBadge, { players: ["Keyholder", "Bo"] });
  await addPlayed(home.db, club, smallTable, { players: ["Bo"] });
  const [bo] = (await club.member.get("/players?search=Bo")).json().players;
  const { get } = club.playerKey;
  const ownPath = `/players/${club.player.id}/statistics`;

  expect((await get(ownPath)).json().statistics.matches).toBe(1);
  const { matches } = (await get("/statistics/matches?figure=outcomes.good")).json();
  expect(matches.map(({ id }) => id)).toEqual([own]);
  expect((await get("/statistics/boards")).json().boards).toHaveLength(1);
  for (const path of [
    `/players/${bo.id}`,
    `/players/${bo.id}/statistics`,
    `/statistics/matches?figure=overall.won&player=${bo.id}`,
  ]) {
    expect(outcomeOf(await get(path))).toBe("404 no-such-player");
  }
  const byAddress = callerOf(home.app, {}, "keyed");
  expect(outcomeOf(await byAddress.get(`${ownPath}?key=${club.key}`))).toBe("200");

  await club.judge.delete(`/players/${club.player.id}/link`);
  expect((await get(ownPath)).statusCode).toBe(404);
});
