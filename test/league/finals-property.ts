import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import type { TestApp } from "../support/app.ts";
import { addLeague, wonBy } from "../support/league.ts";
import { modelTable, type World } from "./finals-model.ts";

const groups = { Ash: "A", Birch: "A", Cedar: "A", Elm: "B", Fir: "B", Oak: "B" };
const teams = Object.keys(groups);
const rounds = 16;

function diceOf(seed: number) {
  let state = seed;
  return <Item>(...items: Item[]): Item => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
}

/** Few different scores, so that ties are common. */
async function addSeason(site: TestApp, pick: ReturnType<typeof diceOf>) {
  const league = await addLeague(site);
  const ids: Record<string, string> = {};
  for (const team of teams) ids[team] = await league.addTeam(team, `${team} 1`, `${team} 2`);
  const stageIds = [league.stageId];
  for (const name of ["Second", "Third", "Fourth"]) {
    stageIds.push((await league.send("POST", `${league.path}/stages`, { name })).id);
  }
  const seats: World["seats"] = [];
  const matches: string[][] = [];
  for (const [stage, stageId] of stageIds.entries()) {
    matches.push([]);
    const absent = stage > 0 ? pick(...teams) : null;
    for (const day of [1, 1, 2, 3].map((number) => `2026-0${stage + 1}-0${number}`)) {
      const present = teams.filter((team) => team !== absent);
      const players = present.map((team) => `${team} ${pick(1, 2)}`);
      const winner = pick("good", "wolves");
      const match = await league.play(wonBy(winner), { players, playedOn: day, stageId });
      const awarded = { mvp: pick(0, 1, 9, 9), svp: pick(2, 3, 9, 9), scapegoat: pick(4, 9, 9) };
      const own = players.map((player, place) => ({
        ...{ match, stage, day, players: player, teams: present[place] },
        won: place < 2 === (winner === "wolves"),
        points: pick(-1000, 0, 1000, 1000, 2000),
        awards: Object.keys(awarded).filter((award) => awarded[award] === place),
      }));
      const given = own.map(({ points, awards }, place) => {
        return { seat: place + 1, given: { total: points }, awards };
      });
      const placing = { matchId: match, stageId, seats: given };
      await placeMatches(site.db, { seasonId: league.id, by: null, matches: [placing] });
      seats.push(...own);
      matches[stage].push(match);
    }
  }
  const penalties = [
    { stage: 0, who: "Ash", points: -1005 },
    { stage: 1, who: "Oak", points: -5000 },
    { stage: 2, who: "Elm 1", points: -1000 },
  ];
  for (const { stage, who, points } of penalties) {
    const [on, whoId] = ids[who] ? ["team", ids[who]] : ["player", await league.idOf(who)];
    await league.enter({
      kind: "penalty",
      stageId: stageIds[stage],
      on,
      whoId,
      points: points / 1000,
    });
  }
  const first = `${league.path}/stages/${league.stageId}`;
  const plan = { name: null, carries: false, advancing: null };
  await league.send("PUT", first, { ...plan, groups: [{ name: "A" }, { name: "B" }] });
  const drawn = (await league.send("GET", league.path)).stages[0].groups;
  const entrants = teams.map((team) => {
    return {
      kind: "team",
      id: ids[team],
      groupId: drawn.find(({ name }) => name === groups[team]).id,
    };
  });
  await league.send("PUT", `${first}/entrants`, { entrants });
  return { league, matches, seats, penalties };
}

async function changeRules({ league, matches, seats, penalties }, pick): Promise<World> {
  const tieBreaks = pick(["mvp", "svp", "scapegoat", "bestDay"], ["bestDay"], []);
  const ranking = { by: "total", minimum: 0, tieBreaks };
  await league.send("PUT", `${league.path}/scheme`, { scheme: { ...league.scheme, ranking } });
  const world: World = { seats, penalties, groups, tieBreaks, stages: [], leftOut: new Set() };
  for (const [place, stage] of (await league.send("GET", league.path)).stages.entries()) {
    const path = `${league.path}/stages/${stage.id}`;
    const lot = stage.lots.find(({ withdrawal }) => !withdrawal);
    const start = pick(
      { carries: false, carryOver: null },
      { carries: true, carryOver: null },
      { carries: false, carryOver: { by: "rank", points: [3, 2, 1] } },
      { carries: false, carryOver: { by: "share", percent: pick(10, 50, 100) } },
    );
    const plan = { ...start, unscored: pick(true, false, false, false, false) };
    await league.send("PUT", path, {
      ...plan,
      name: stage.name,
      advancing: null,
      groups: stage.groups,
    });
    world.stages.push(plan);

    const friendly = pick(null, null, ...matches[place]);
    const placed = matches[place].map((matchId) => {
      return { matchId, stageId: stage.id, unscored: matchId === friendly };
    });
    await placeMatches(league.db, { seasonId: league.id, by: null, matches: placed });
    world.leftOut.add(friendly);

    const action = pick("keep", "keep", "change");
    if (lot && action === "change") await league.send("DELETE", `${path}/lots/${lot.id}`);
    else if (lot) world.leftOut.add(lot.matchId);
    else if (action === "change" && !plan.unscored) {
      const number = pick(1, 2, 3);
      await league.send("POST", `${path}/lots`, { id: randomUUID(), among: 3, number });
      world.leftOut.add(matches[place].filter((match) => match !== friendly)[number - 1]);
    }
  }
  return world;
}

const inThousandths = (points: number) => Math.round(points * 1000);

export function finalsPropertyTest(site: TestApp) {
  test("under any stages, lots and tie-breaks, each table is what a plain recount gives", async () => {
    const pick = diceOf(20_260_314);
    const season = await addSeason(site, pick);
    const { league } = season;
    const stageIds = (await league.send("GET", league.path)).stages.map(({ id }) => id);
    const met = { carried: 0, partedByDays: 0, shared: 0 };
    for (let round = 0; round < rounds; round++) {
      const world = await changeRules({ ...season, league: { ...league, db: site.db } }, pick);
      for (const stage of [undefined, 1, 2, 3]) {
        const part = stage ? { stage: stageIds[stage] } : {};
        const standings = await league.standings(part);
        for (const kind of ["players", "teams"] as const) {
          const expected = modelTable(world, kind, stage);
          const rows = standings[kind].map(({ name, points, carried, played, won, rank }) => {
            const amounts = { points: inThousandths(points), carried: inThousandths(carried) };
            return { name, ...amounts, played, won, rank };
          });
          expect(rows.toSorted((one, other) => (one.name < other.name ? -1 : 1))).toEqual(expected);

          const tieBreaks = world.tieBreaks.filter((name) => name !== "bestDay");
          const without = modelTable({ ...world, tieBreaks }, kind, stage);
          met.partedByDays += expected.filter(({ rank }, row) => rank !== without[row].rank).length;
          met.carried += expected.filter(({ carried }) => carried !== 0).length;
          met.shared += expected.length - new Set(expected.map(({ rank }) => rank)).size;
        }
        const kind = pick("players", "teams");
        const [leader] = standings[kind];
        if (!leader) continue;
        const path = `${league.path}/standings/${kind}/${leader.id}?${new URLSearchParams(part)}`;
        const { points, appearances } = await league.send("GET", path);
        expect([points, appearances.length]).toEqual([leader.points, leader.played]);
        const raced = standings.race[kind].runners[0].points.at(-1);
        if (leader.played > 0) expect(raced).toBe(leader.points);
      }
    }
    expect(Math.min(...Object.values(met))).toBeGreaterThan(20);
  });
}
