import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { placeMatches } from "../../../services/league/seasons/placing.ts";
import { idsByName } from "../../../services/statistics/filter-choices.ts";
import { friday, players as fridays, played } from "../../games/werewolf/support/friday.ts";
import { testApp } from "../../support/app.ts";
import { addLeague, goodWin, lettered, sixRoles, sixSeats } from "../../support/match-day.ts";
import { addMatch } from "../../support/matches.ts";

const site = await testApp();
const { db, club, judge, member } = site;
afterAll(site.close);

const spring = await addLeague(db, club, lettered(3, 3), { name: "Spring" });
const autumn = await addLeague(db, club, { A: ["C1"], B: ["C2"] }, { name: "Autumn" });
const { ids } = spring;
const signing = { season_id: spring.fixture.seasonId, player_id: ids.A1, team_id: ids.B };
await db
  .insertInto("signings")
  .values({ ...signing, id: randomUUID(), since: "2026-03-03" })
  .execute();

/** The first two are the wolves, and good wins. */
async function paper(title: string, playedOn: string, fixture: object | null, names: string) {
  const players = names.split(" ").map((name, index) => ({ seat: index + 1, player: ids[name] }));
  const at = { game: "werewolf", playedOn, fixture };
  const body = { id: randomUUID(), title, players, result: goodWin, at };
  return (await judge.post("/paper-matches", body)).json().match;
}

await paper("opener", "2026-03-01", spring.fixture, "A1 A2 B1 B2 C1 C2");
await paper("allies", "2026-03-02", spring.fixture, "C1 C2 A1 B1");
await paper("transferred", "2026-03-03", spring.fixture, "A1 C1 C2");
const matchId = await paper("stand-in", "2026-03-04", spring.fixture, "B1 B2 C1");
const standIn = { ...spring.fixture, matchId, seats: [{ seat: 3, teamId: ids.A }] };
await placeMatches(db, { ...spring.fixture, by: null, matches: [standIn] });
await paper("autumn", "2026-09-01", autumn.fixture, "C1 C2 A2");
await paper("friendly", "2026-09-02", null, "A2 A3 B1");

async function get(path: string, query: Record<string, string>) {
  return (await member.get(`${path}?${new URLSearchParams(query)}`)).json();
}

const season = spring.fixture.seasonId;

test.each([
  ["a season", { season }, "opener allies transferred stand-in", 24, 16],
  ["a team, in every season", { team: ids.A }, "opener allies stand-in autumn", 5, 2],
  ["a team in one season", { team: autumn.ids.A, season }, "opener allies stand-in", 4, 2],
  ["a team against another", { team: ids.A, opponent: ids.B }, "opener stand-in", 3, 1],
  ["a player for a team", { player: ids.A1, team: ids.B }, "transferred", 1, 0],
  ["a player against another", { player: ids.A1, opponent: ids.C1 }, "opener allies", 2, 1],
  ["all who faced a player", { opponent: ids.A3 }, "friendly", 4, 4],
])(
  "%s chooses the same matches in the list and the figures",
  async (_, query, titles, of, count) => {
    const listed = (await get("/matches", query)).matches.map(({ title }) => title);
    expect(listed.toReversed().join(" ")).toBe(titles);
    const { matches, overall } = await get("/statistics", query);
    expect([matches, overall.won]).toMatchObject([listed.length, { of, count }]);
    const behind = await get("/statistics/matches", { ...query, figure: overall.won.figure });
    expect(behind.total).toBe(listed.length);
  },
);

test("a team's list of players has those who played for it, with only those matches", async () => {
  const { players } = await get("/statistics/players", { team: ids.A, season, sort: "name" });
  expect(players.map(({ name, played }) => `${name}:${played}`)).toEqual(["A1:2", "A2:1", "C1:1"]);
});

test("a team's potions are its witch's, whichever of its seats she had", async () => {
  const { fixture, ids } = await addLeague(db, club, {
    W: [fridays[0], fridays[9]],
    X: [fridays[1]],
  });
  const matchId = await addMatch(db, club, played(judge.account, friday.commands));
  await placeMatches(db, { ...fixture, by: null, matches: [{ ...fixture, matchId }] });
  const [withWitch, without] = await Promise.all(
    [ids.W, ids.X].map((team) => get("/statistics", { team })),
  );
  expect(withWitch.potions.map(({ used }) => used.count)).toEqual([1, 1]);
  expect([withWitch.outcomes.good.count, without.potions]).toEqual([1, []]);
});

test("asking for an opponent tells nothing of a running match's sides", async () => {
  const commands = [sixSeats, { type: "assign", roles: sixRoles }, { type: "nightfall" }];
  await addMatch(db, club, {
    game: werewolf,
    judge: judge.account,
    commands,
    players: ["B3", null, "C3"],
  });
  expect((await get("/matches", { player: ids.B3 })).total).toBe(1);
  expect((await get("/matches", { player: ids.B3, opponent: ids.C3 })).total).toBe(0);
});

test("another club's team finds nothing, though it has the same name", async () => {
  const foreign = await addLeague(db, site.other.club, { A: ["A1"] });
  expect((await get("/matches", { team: foreign.ids.A })).total).toBe(0);
});

test("on the command line they are named, and an opponent may be a team or a player", async () => {
  const named = await idsByName(db, club.id, { season: "spring", team: "c", opponent: "B1" });
  expect(named).toEqual({ season, team: ids.C, opponent: ids.B1 });
  await expect(idsByName(db, club.id, { season: "Winter" })).rejects.toThrow(/Autumn.*Spring/s);
  await expect(idsByName(db, club.id, { team: "A1" })).rejects.toThrow('no team named "A1"');
});
