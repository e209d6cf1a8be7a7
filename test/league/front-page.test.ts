import { afterAll, expect, test } from "vitest";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { table } from "../games/werewolf/support/match.ts";
import { testApp } from "../support/app.ts";
import { addLeague, names, wonBy } from "../support/league.ts";
import { addMatch } from "../support/matches.ts";

const site = await testApp();
afterAll(site.close);

const frontPage = async (caller = site.member) => (await caller.get("/front-page")).json();
const gamesPlayed = async () => (await site.member.get("")).json().games;

test("a new club has an empty front page, and plays no game yet", async () => {
  expect(await frontPage()).toEqual({ running: [], results: [], leaders: null, openSeasons: [] });
  expect(await gamesPlayed()).toEqual([]);
});

test("a result shows its MVP once it is confirmed, and follows a change of mind", async () => {
  const league = await addLeague(site);
  const team = await league.addTeam("Owls", "Ed");
  const match = await league.play(wonBy("good"), { draft: true, playedOn: "2026-03-06" });
  await league.enter({ kind: "award", matchId: match, seat: 5, award: "mvp" });
  expect(await frontPage()).toMatchObject({
    results: [{ id: match, winner: "good", mvp: null }],
    leaders: null,
    openSeasons: [{ id: league.id, drafts: 1 }],
  });
  expect(await gamesPlayed()).toEqual(["werewolf"]);

  await league.confirm(match);
  const { results, leaders } = await frontPage();
  expect(results[0].mvp).toEqual({ seat: 5, points: 7, team: { id: team, name: "Owls" } });
  expect(leaders.players.map(({ name }) => name)).toEqual(["Ed", "Cy", "Di", "Flo", "Ann"]);

  await league.enter({ kind: "award", matchId: match, seat: 6, award: "mvp" });
  expect((await frontPage()).results[0].mvp).toEqual({ seat: 6, points: 7, team: null });

  await league.send("PUT", `/matches/${match}/season`, { seasonId: league.id, unscored: true });
  expect((await frontPage()).results[0].leftOut).toBe("unscored");

  await league.command(match, { type: "classify", kind: "void" });
  expect((await frontPage()).results).toEqual([]);
});

test("the table is the current stage's once that has a result", async () => {
  const league = await addLeague(site);
  await league.play(wonBy("good"), { playedOn: "2026-04-01" });
  const final = await league.send("POST", `${league.path}/stages`, { name: "Final" });
  const options = { playedOn: "2026-04-02", stageId: final.id, draft: true };
  const match = await league.play(wonBy("wolves"), options);
  expect((await frontPage()).leaders).toMatchObject({ season: { id: league.id }, stage: null });
  await league.confirm(match);
  const { stage, players } = (await frontPage()).leaders;
  expect(stage.name).toBe("Final");
  expect(players.map(({ points }) => points)).toEqual([5, 5, 0, 0, 0]);
});

test("a running match is listed with no role", async () => {
  const { commands } = table("WW VV seer witch", { sheriff: false }).night();
  const match = { game: werewolf, judge: site.judge.account, commands, players: names };
  const id = await addMatch(site.db, site.club, match);
  const { running } = await frontPage();
  expect(running.map((each) => each.id)).toEqual([id]);
  expect(running[0].table.map(({ role }) => role)).toEqual(names.map(() => null));
});
