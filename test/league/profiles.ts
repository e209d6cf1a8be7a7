import { expect, test } from "vitest";
import { careersIn } from "../../services/league/profiles/career.ts";
import { readSeason } from "../../services/league/seasons/read.ts";
import { outcomeOf, type TestApp } from "../support/app.ts";
import { addLeague, wonBy } from "../support/league.ts";

/** Wolves first, then the villagers, the seer and the witch. Each test has players of its own. */
const castOf = (tag: string) => [..."ABCDEF"].map((letter) => `${tag} ${letter}`);

export function profileTests(site: TestApp) {
  const read = async (path: string) => (await site.member.get(path)).json();
  const careerOf = (id: string, query = "") => read(`/players/${id}/career?${query}`);

  test("a player's page has their row of the table, their honours, form and best roles", async () => {
    const players = castOf("Row");
    const league = await addLeague(site);
    const red = await league.addTeam("Red", players[0]);
    const first = await league.play(wonBy("wolves"), { players, playedOn: "2026-03-01" });
    const swapped = players.toReversed();
    const second = await league.play(wonBy("wolves"), { players: swapped, playedOn: "2026-03-02" });
    await league.play(wonBy("wolves"), { players, playedOn: "2026-03-03", draft: true });
    await league.enter({ kind: "award", matchId: first, seat: 1, award: "mvp" });
    const id = await league.idOf(players[0]);
    const row = (await league.standings()).players.find((each) => each.id === id);

    const career = await careerOf(id);
    expect(career).toMatchObject({
      season: { id: league.id },
      team: { id: red, name: "Red" },
      standing: { rank: 1, among: 6, points: row.points, average: row.average },
      tally: { played: 2, won: 1, mvp: 1, svp: 0, scapegoat: 0 },
      form: [
        { match: { id: second }, role: "witch", outcome: "lost", points: 0, awards: [] },
        { match: { id: first }, outcome: "won", points: row.points, awards: ["mvp"] },
      ],
      roles: [{ role: "werewolf", played: 1, won: 1 }],
    });
    const all = await careersIn(
      site.db,
      site.club.id,
      await readSeason(site.db, site.club.id, league.id),
    );
    expect(all.find(({ player }) => player.id === id)).toEqual(career);

    expect(await careerOf(id, "season=all")).toMatchObject({
      season: null,
      standing: null,
      tally: { played: 3, won: 2, mvp: 1 },
      form: [{ points: null }, { points: 0 }, { points: row.points }],
    });
  });

  test("a newcomer has a team before any match, and nobody has a rank", async () => {
    const league = await addLeague(site);
    expect(await careerOf(await league.idOf("Unsigned"))).toMatchObject({ season: null, form: [] });
    const team = await league.addTeam("Red", "Signed");
    const career = await careerOf(await league.idOf("Signed"));
    expect(career).toMatchObject({ team: { id: team }, standing: null, tally: { played: 0 } });
    expect((await read(`/teams/${team}`)).standing.rank).toBeNull();
  });

  test("the last stage that scores gives the titles once the season is closed, and they follow a merge", async () => {
    const players = castOf("Title");
    const league = await addLeague(site);
    const red = await league.addTeam("Red", players[0]);
    const blue = await league.addTeam("Blue", players[2]);
    for (const _ of [1, 2]) await league.play(wonBy("wolves"), { players });
    await league.send("POST", `${league.path}/stages`, { name: "Final" });
    const stageId = (await league.send("GET", league.path)).stages[1].id;
    const plan = { name: "Final", carries: false, advancing: null, groups: [] };
    await league.send("PUT", `${league.path}/stages/${stageId}`, plan);
    await league.play(wonBy("good"), { players, stageId });
    await league.send("POST", `${league.path}/stages`, { name: "Show match" });
    const show = (await league.send("GET", league.path)).stages[2].id;
    const unscored = { ...plan, name: "Show match", unscored: true };
    await league.send("PUT", `${league.path}/stages/${show}`, unscored);
    await league.play(wonBy("wolves"), { players, stageId: show });
    const [id, survivor] = [await league.idOf(players[0]), await league.idOf("Title heir")];
    const close = (closed: boolean) => league.send("PUT", `${league.path}/closed`, { closed });
    expect((await careerOf(id)).titles).toEqual([]);

    await close(true);
    await league.send("PUT", `/players/${survivor}/merges/${id}`);
    expect(await careerOf(id)).toMatchObject({
      player: { id: survivor },
      tally: { played: 3 },
      titles: [
        { rank: 2, team: { id: red } },
        { rank: 1, team: null },
      ],
    });
    expect((await read(`/teams/${blue}`)).titles).toMatchObject([{ rank: 1 }]);

    await close(false);
    for (const _ of [1, 2]) await league.play(wonBy("wolves"), { players, stageId });
    await close(true);
    expect((await read(`/teams/${blue}`)).titles).toMatchObject([{ rank: 2 }]);
  });

  test.each([false, true])(
    "a match taken up again leaves both pages (closed: %s)",
    async (closed) => {
      const players = castOf(`Again ${closed}`);
      const league = await addLeague(site);
      const team = await league.addTeam("Red", players[0]);
      const match = await league.play(wonBy("wolves"), { players });
      await league.send("PUT", `${league.path}/closed`, { closed });
      const id = await league.idOf(players[0]);
      const paths = ["career", "career?season=all", "ranks"].map((end) => `/players/${id}/${end}`);
      const tellRole = () => {
        return Promise.all(
          [...paths, `/teams/${team}`].map(async (path) => {
            return /"role":"werewolf"|won:werewolf/.test((await site.member.get(path)).body);
          }),
        );
      };
      expect(await tellRole()).toEqual([true, true, true, true]);
      await league.command(match, { type: "undo" });
      expect(await tellRole()).toEqual([false, false, false, false]);
    },
  );

  test("a team's players share what they scored for it, and a transfer leaves the points behind", async () => {
    const players = castOf("Share");
    const earlier = await addLeague(site);
    const before = await earlier.addTeam("Sharers");
    const league = await addLeague(site);
    const team = await league.addTeam("Sharers", players[0], players[1], "Share bench");
    const rival = await league.addTeam("Rivals");
    await league.sign(players[1], rival, "2026-03-02");
    for (const day of [1, 2, 3]) {
      await league.play(wonBy("wolves"), { players, playedOn: `2026-03-0${day}` });
    }

    const profile = await read(`/teams/${team}`);
    expect(profile).toMatchObject({
      standing: { rank: 1, among: 2, points: 20 },
      members: [
        { player: { name: players[0] }, status: "signed", played: 3, points: 15, share: 0.75 },
        { player: { name: players[1] }, status: "left", played: 1, points: 5, share: 0.25 },
        { player: { name: "Share bench" }, status: "signed", played: 0, points: 0, share: 0 },
      ],
      transfers: [{ since: "2026-03-02", way: "out", other: { id: rival } }],
      matches: 3,
    });
    expect(profile.results.map(({ seats }) => seats.length)).toEqual([1, 1, 2]);
    expect(profile.seasons.map(({ teamId }) => teamId).sort()).toEqual([team, before].sort());
    expect((await read(`/teams/${rival}`)).transfers).toMatchObject([{ way: "in" }]);
    const listed = await read(`/statistics/players?search=${players[1]}`);
    expect(listed.players.find(({ name }) => name === players[1]).team.id).toBe(rival);
    expect(outcomeOf(await site.other.owner.get(`/teams/${team}`))).toBe("404 no-such-team");
  });
}
