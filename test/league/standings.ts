import { expect, test } from "vitest";
import { outcomeOf, type TestApp } from "../support/app.ts";
import { addLeague, wonBy } from "../support/league.ts";
import { finalsTests } from "./finals.ts";
import { finalsPropertyTest } from "./finals-property.ts";
import { publishedTests } from "./published.ts";

const others = ["Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"];
const order = (lines) => lines.map(({ rank, name }) => `${rank} ${name}`);

export function standingsTests(site: TestApp) {
  finalsTests(site);
  finalsPropertyTest(site);
  publishedTests(site);

  test("ties go by MVPs, then SVPs, then the fewest scapegoats, and are otherwise shared", async () => {
    const { scheme } = await addLeague(site);
    const awards = { mvp: 0, svp: 0, scapegoat: 0 };
    const league = await addLeague(site, { scheme: { ...scheme, awards } });
    const matchId = await league.play(wonBy("good"));
    for (const [award, seat] of Object.entries({ mvp: 6, svp: 5, scapegoat: 3 })) {
      await league.enter({ kind: "award", matchId, seat, award });
    }
    expect(order((await league.standings()).players)).toEqual([
      "1 Flo",
      "2 Ed",
      "3 Di",
      "4 Cy",
      "5 Ann",
      "5 Bo",
    ]);
  });

  test("by average, those below the minimum come last and have no rank", async () => {
    const { scheme } = await addLeague(site);
    const ranking = { by: "average", minimum: 2, tieBreaks: [] };
    const league = await addLeague(site, { scheme: { ...scheme, ranking } });
    await league.play(wonBy("wolves"), { players: ["Ann", "Bo", "Cy"] });
    await league.play(wonBy("wolves"), { players: ["Ann", "Cy", "Di"] });
    await league.play(wonBy("wolves"), { players: ["Cy"] });
    const { players } = await league.standings();
    expect(order(players)).toEqual(["1 Ann", "2 Cy", "null Bo", "null Di"]);
    expect(players[1]).toMatchObject({ points: 10, played: 3, won: 2, average: 3.333 });
  });

  test("each group's leaders advance, and the next stage carries their points or starts afresh", async () => {
    const league = await addLeague(site);
    const plan = {
      name: "Groups",
      carries: false,
      advancing: 2,
      groups: [{ name: "A" }, { name: "B" }],
    };
    const first = `${league.path}/stages/${league.stageId}`;
    for (const _ of [1, 2]) await league.send("PUT", first, plan);
    const [a, b] = (await league.send("GET", league.path)).stages[0].groups;
    await league.play(wonBy("wolves"), { groupId: a.id });
    await league.play(wonBy("wolves"), { groupId: b.id, players: others });
    expect(
      Object.keys(await league.points("players", { stage: league.stageId, group: b.id })),
    ).toEqual(others);
    const leaders = (await league.standings({ stage: league.stageId })).players.filter(
      (line) => line.advances,
    );
    expect(leaders.map(({ name }) => name)).toEqual(["Ann", "Bo", "Gus", "Hal"]);

    const { id: stage } = await league.send("POST", `${league.path}/stages`, { name: "Final" });
    const current = async () => (await league.send("GET", league.path)).currentStageId;
    expect(await current()).toBe(league.stageId);
    const entrants = leaders.map(({ id }) => ({ kind: "player", id, groupId: null }));
    await league.send("PUT", `${league.path}/stages/${stage}/entrants`, { entrants });
    expect(await current()).toBe(stage);
    await league.play(wonBy("good"), { players: ["Ann", null, "Gus"] });
    expect(await league.points("players", { stage })).toEqual({ Ann: 0, Bo: 0, Gus: 5, Hal: 0 });
    const carried = { name: "Final", carries: true, advancing: null, groups: [] };
    await league.send("PUT", `${league.path}/stages/${stage}`, carried);
    expect(await league.points("players", { stage })).toEqual({ Ann: 5, Bo: 5, Gus: 10, Hal: 5 });

    expect(outcomeOf(await site.judge.put(first, { ...plan, groups: [a] }))).toBe(
      "409 stage-in-use",
    );
    expect(outcomeOf(await site.judge.delete(first))).toBe("409 stage-in-use");
  });

  test("in every table, a row equals its breakdown and the end of its race", async () => {
    const league = await addLeague(site);
    const { stageId } = league;
    const red = await league.addTeam("Red", "Ann", "Cy", "Ivy");
    const blue = await league.addTeam("Blue", "Di", "Gus");
    const plan = {
      name: null,
      carries: false,
      advancing: 1,
      groups: [{ name: "A" }, { name: "B" }],
    };
    await league.send("PUT", `${league.path}/stages/${stageId}`, plan);
    const [a, b] = (await league.send("GET", league.path)).stages[0].groups;
    const entrants = [
      { kind: "team", id: red, groupId: a.id },
      { kind: "team", id: blue, groupId: b.id },
    ];
    await league.send("PUT", `${league.path}/stages/${stageId}/entrants`, { entrants });
    const { id: final } = await league.send("POST", `${league.path}/stages`, { name: "Final" });
    await league.send("PUT", `${league.path}/stages/${final}`, {
      ...plan,
      name: "Final",
      carries: true,
      groups: [],
    });
    await league.play(wonBy("good"), { playedOn: "2026-03-06" });
    await league.play(wonBy("wolves"), { playedOn: "2026-03-13", players: others, groupId: b.id });
    await league.play(wonBy("wolves"), { playedOn: "2026-03-20", stageId: final });
    await league.enter({ kind: "penalty", stageId, on: "team", whoId: red, points: -2.5 });
    await league.enter({
      kind: "penalty",
      stageId,
      on: "player",
      whoId: await league.idOf("Hal"),
      points: -1,
    });
    expect(await league.points("teams", { stage: stageId, group: a.id })).toEqual({ Red: 2.5 });
    expect(await league.points("teams", { stage: final })).toEqual({ Blue: 10, Red: 7.5 });
    expect((await league.points("players", { stage: stageId, group: b.id })).Hal).toBe(4);

    for (const part of [{}, { stage: stageId, group: b.id }, { stage: final }]) {
      const standings = await league.standings(part);
      for (const kind of ["players", "teams"]) {
        for (const [place, { points }] of standings.race[kind].runners.entries()) {
          const line = standings[kind][place];
          const path = `${league.path}/standings/${kind}/${line.id}?${new URLSearchParams(part)}`;
          const breakdown = await league.send("GET", path);
          expect([breakdown.points, breakdown.appearances.length, points.at(-1)]).toEqual([
            line.points,
            line.played,
            line.points,
          ]);
        }
      }
    }
  });
}
