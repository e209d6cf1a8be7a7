import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { playsOf } from "../../services/games/werewolf/rules/result/plays.ts";
import { addPlayed, addSeason } from "../games/werewolf/support/season.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { fractionsIn } from "../support/figures.ts";
import { contested } from "./contested.ts";

const moon = await testApp();
afterAll(moon.close);
const season = await addSeason(moon.db, moon);
const idOf = async (name: string) => (await findOrCreatePlayer(moon.db, moon.club.id, name)).id;
const read = async (path: string) => (await moon.member.get(path)).json();
const [ann, lin] = [await idOf("Ann"), await idOf("小林")];

async function addResult(game: string, winner: string, names: string, seats: object[]) {
  const ids = await Promise.all(names.split(" ").map(idOf));
  const players = ids.map((player, index) => ({ seat: index + 1, player }));
  const command = { type: "open-result", title: null, playedOn: null, kind: "official", players };
  const submissions = [{ id: "a", command: { ...command, result: { winner, seats } } }];
  const id = randomUUID();
  expect(outcomeOf(await moon.judge.post("/matches", { id, game, submissions }))).toMatch(/^2/);
  return id;
}

test("a rating's history leads from 1500 through each counted match, in the order played", async () => {
  const { ratings, history, updating } = await read(`/players/${ann}/ratings`);
  expect(ratings.map(({ side, matches }) => `${side} ${matches}`)).toEqual([
    "all 4",
    "good 3",
    "wolves 1",
  ]);
  const { smallTable, lostBadge, wolfsBadge, seersBadge } = season;
  expect(history.map(({ match }) => match)).toEqual([
    smallTable,
    lostBadge,
    wolfsBadge,
    seersBadge,
  ]);
  expect(history.map(({ change }) => change > 0)).toEqual([true, true, false, true]);
  expect(history.reduce((sum, { change }) => sum + change, 1500)).toBe(ratings[0].rating);
  expect(updating).toBe(false);
  expect((await read(`/players/${ann}/ratings?side=wolves`)).history).toMatchObject([
    { match: lostBadge },
  ]);
  expect(outcomeOf(await moon.member.get("/ratings?side=outlaw"))).toBe("400 no-such-side");
});

test("results alone count in ratings and records, where two Usurpers are opponents", async () => {
  const roles = "lord minister minister outlaw outlaw outlaw usurper usurper".split(" ");
  const won = (winners: number[]) =>
    roles.map((role, index) => ({ role, won: winners.includes(index + 1) }));
  const match = await addResult("sanguosha", "usurper", "A B C D E F G H", won([7]));
  await addResult("sanguosha", "lord", "A B C D E F G H", won([1, 2, 3]));
  const [a, b, g, h] = await Promise.all([..."ABGH"].map(idOf));
  const pairs = async (player, query) =>
    fractionsIn(await read(`/players/${player}/pairs?game=sanguosha&${query}`));
  expect(await pairs(g, "search=h")).toEqual({
    [`pairs.wonAgainst:${h}`]: "1/2",
    [`pairs.lostAgainst:${h}`]: "0/2",
  });
  expect(await pairs(g, "as=partners")).toEqual({});
  expect(await pairs(a, "as=partners&search=b")).toEqual({ [`pairs.wonWith:${b}`]: "1/2" });
  const behind = `/statistics/matches?game=sanguosha&player=${g}&figure=pairs.wonAgainst:${h}&only=hits`;
  expect((await read(behind)).matches).toMatchObject([{ id: match }]);

  const { players } = await read("/ratings?game=sanguosha&side=usurper");
  expect(players).toMatchObject([
    { id: g, rank: 1, matches: 2 },
    { id: h, rank: 2 },
  ]);
  const { own } = await read(`/players/${g}/comparison?game=sanguosha`);
  expect(fractionsIn(own)).toEqual({ "overall.won": "1/2", "overall.wonAsUsurper": "1/2" });
});

test("a third side is a team of its own, and a puppet is rated with the wolves", async () => {
  const seats = (roles: string) =>
    roles.split(" ").map((word) => ({ role: word.split("=")[0], side: word.split("=")[1] }));
  const names = "P Q R S T U";
  const lovers = "werewolf=other villager=other cupid=other werewolf seer villager";
  await addResult("werewolf", "other", names, seats(lovers));
  const [p, s, t] = await Promise.all([..."PST"].map(idOf));
  const moves = async (player) => {
    const { ratings } = await read(`/players/${player}/ratings`);
    return ratings.map(({ side, rating }) => side + (rating > 1500 ? "+" : "-")).join(" ");
  };
  expect(await Promise.all([p, s, t].map(moves))).toEqual([
    "all+ other+",
    "all- wolves-",
    "all- good-",
  ]);
  expect((await read("/ratings?side=other")).total).toBe(3);

  const puppet = { role: "seer", side: "wolves", group: "wolf" };
  await addResult("werewolf", "wolves", "Pup Q R S T U", [
    puppet,
    ...seats("werewolf witch villager villager hunter"),
  ]);
  expect(await moves(await idOf("Pup"))).toBe("all+ wolves+");
});

test("a player stands beside every seat of the club", async () => {
  const { own, club } = await read(`/players/${lin}/comparison?to=2026-03-31`);
  expect([fractionsIn(own)["overall.won"], fractionsIn(club)["overall.won"]]).toEqual([
    "1/2",
    "12/24",
  ]);
});

test("each play is counted as leagues count it", () => {
  const at = (seat: number) => playsOf(contested.state, seat);
  expect(at(1)).toMatchObject({
    falseClaimed: [1, 1],
    falseClaimElected: [1, 1],
    selfKnifed: [1, 1],
    exploded: [0, 1],
  });
  expect(at(3)).toEqual({
    falseClaimed: [0, 1],
    selfKnifed: [0, 1],
    exploded: [1, 1],
    exiledAsWolf: [0, 1],
  });
  expect([5, 6, 7, 8, 9].map((seat) => at(seat).sidedRight)).toEqual([
    [0, 1],
    [1, 1],
    [1, 1],
    undefined,
    undefined,
  ]);
  expect([at(9).checksOnWolves, at(10).poisonOnWolves]).toEqual([
    [1, 2],
    [0, 1],
  ]);
  expect(at(11)).toMatchObject({ shotsOnWolves: [1, 1], exiledAsGood: [1, 1] });
});

test("whoever always backs the false seer is told so, but not before ten matches", async () => {
  const verdict = async () => {
    const { findings } = await read(`/players/${await idOf("Dupe")}/findings?from=2027-01-01`);
    return findings.filter((finding) => !/even|too-few/.test(finding.verdict));
  };
  const played = { players: [null, null, null, null, "Dupe"], playedOn: "2027-01-01" };
  for (let match = 0; match < 9; match++) await addPlayed(moon.db, moon, contested, played);
  expect(await verdict()).toEqual([]);
  await addPlayed(moon.db, moon, contested, played);
  expect(await verdict()).toMatchObject([
    { measure: "sidedRight", verdict: "worse", expected: 1, rate: { count: 0, of: 10 } },
  ]);
});
