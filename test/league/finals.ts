import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { matchesSpreadsheet } from "../../services/exchange/spreadsheets/export/matches.ts";
import { removeOrphans } from "../../services/exchange/spreadsheets/import/orphans.ts";
import { plainScheme } from "../../services/league/points/scheme.ts";
import { outcomeOf, type TestApp } from "../support/app.ts";
import { addLeague, wonBy } from "../support/league.ts";

export function finalsTests(site: TestApp) {
  async function addFinal(played: number) {
    const league = await addLeague(site);
    const matches: string[] = [];
    for (let day = 1; day <= played; day++) {
      matches.push(await league.play(wonBy("wolves"), { playedOn: `2026-05-0${day}` }));
    }
    const path = `${league.path}/stages/${league.stageId}/lots`;
    const draw = async (fields: object) => {
      return outcomeOf(await site.judge.post(path, { id: randomUUID(), ...fields }));
    };
    const lots = async () => (await league.send("GET", path)).lots;
    return { league, matches, path, draw, lots };
  }

  test("a lot is drawn once, says who drew it, and stays on record when an owner withdraws it", async () => {
    const { league, matches, path, draw, lots } = await addFinal(3);
    expect(await draw({ among: 5 })).toBe("409 lot-too-early");
    expect(await draw({ among: 3, number: 4 })).toBe("400 lot-out-of-range");
    const id = randomUUID();
    const racing = await Promise.all([draw({ id, among: 3 }), draw({ among: 3 })]);
    expect(racing.toSorted()).toEqual(["204", "409 lot-drawn"]);
    const [lot] = await lots();
    expect(lot).toMatchObject({ byHand: false, matchId: matches[lot.number - 1] });
    expect(lot.drawn.by).toBe(site.judge.account.name);
    expect(await draw({ id: lot.id, among: 3 })).toBe("204");
    expect(await lots()).toEqual([lot]);
    expect((await league.points()).Ann).toBe(10);

    await league.send("DELETE", `${path}/${lot.id}`);
    expect((await league.points()).Ann).toBe(15);
    expect(await draw({ among: 3, number: 1 })).toBe("204");
    expect((await league.standings()).lots.map(({ withdrawn }) => withdrawn)).toEqual([
      true,
      false,
    ]);
    expect((await lots())[0].withdrawal.by).toBe(site.owner.account.name);
  });

  test("a judge cannot be rid of a lot by emptying its stage and removing it", async () => {
    const { league, matches, path, draw, lots } = await addFinal(2);
    await draw({ among: 2, number: 1 });
    const { id: stageId } = await league.send("POST", `${league.path}/stages`, { name: "Again" });
    for (const id of matches) {
      await league.send("PUT", `/matches/${id}/season`, { seasonId: league.id, stageId });
    }
    const remove = async () => {
      return outcomeOf(await site.judge.send("DELETE", `${league.path}/stages/${league.stageId}`));
    };
    expect(await remove()).toBe("409 stage-has-lot");
    await removeOrphans(site.db, [
      { seats: [], placing: { seasonId: league.id, stageId: league.stageId } },
    ]);
    expect((await league.points()).Ann).toBe(5);
    await league.send("DELETE", `${path}/${(await lots())[0].id}`);
    expect(await remove()).toBe("204");
  });

  test("a lot may fall on the match to come, and then stays with it whatever is played or moved", async () => {
    const { league, draw, lots } = await addFinal(2);
    await draw({ among: 3, number: 3 });
    expect([(await lots())[0].matchId, (await league.points()).Ann]).toEqual([null, 10]);
    const third = await league.play(wonBy("good"), { playedOn: "2026-05-03" });
    await league.enter({ kind: "award", matchId: third, seat: 3, award: "mvp" });
    const whoId = await league.idOf("Cy");
    await league.enter({
      kind: "penalty",
      stageId: league.stageId,
      on: "player",
      whoId,
      points: -1,
    });
    const cy = async () => (await league.standings()).players.find(({ name }) => name === "Cy");
    expect(await cy()).toMatchObject({ points: -1, played: 2, won: 0, mvp: 0 });

    await league.play(wonBy("wolves"), { playedOn: "2026-04-01" });
    await league.send("DELETE", `/matches/${third}/season`);
    await league.send("PUT", `/matches/${third}/season`, { seasonId: league.id });
    await league.confirm(third);
    expect(await cy()).toMatchObject({ points: -1, played: 3 });
    const { leftOut } = await league.send("GET", `${league.path}/standings/players/${whoId}`);
    expect(leftOut).toMatchObject([{ match: { id: third }, reason: "annulled", points: 7 }]);
  });

  test("the list, the preview, the exports and a closed season all leave the same matches out", async () => {
    const { league, matches, draw } = await addFinal(4);
    const mark = { seasonId: league.id, unscored: true };
    await league.send("PUT", `/matches/${matches[0]}/season`, mark);
    await league.send("PUT", `/matches/${matches[0]}/season`, { seasonId: league.id, label: "1" });
    await draw({ among: 3, number: 1 });
    const listed = (await league.send("GET", `${league.path}/matches`)).matches;
    expect(listed.map(({ leftOut }) => leftOut)).toEqual([null, null, "annulled", "unscored"]);

    const scheme = { ...league.scheme, prices: { win: { points: 1, most: null } } };
    const preview = await league.send("POST", `${league.path}/scheme/preview`, { scheme });
    expect(preview.matches).toBe(2);
    expect(preview.players[0]).toMatchObject({ before: { points: 10 }, after: { points: 2 } });

    for (const closed of [false, true]) {
      await league.send("PUT", `${league.path}/closed`, { closed });
      const { seasons } = await league.send("GET", "/seasons");
      expect(seasons.find(({ id }) => id === league.id).matches).toBe(2);
      expect([(await league.standings()).matches, (await league.points()).Ann]).toEqual([2, 10]);
      const { rows } = await matchesSpreadsheet(site.db, site.club.id, { season: league.id }, "en");
      expect(new Set(rows.map((row) => row.at(-1)))).toEqual(new Set(matches.slice(2)));
    }
    expect(await draw({ among: 2 })).toBe("409 season-closed");
    expect(outcomeOf(await site.judge.put(`/matches/${matches[2]}/season`, mark))).toBe(
      "409 season-closed",
    );
  });

  test("those who share a rank each carry its points, and an older client's save keeps the rule", async () => {
    const league = await addLeague(site);
    await league.play(wonBy("wolves"));
    const { id: stage } = await league.send("POST", `${league.path}/stages`, { name: "Final" });
    const path = `${league.path}/stages/${stage}`;
    const plan = { name: "Final", carries: false, advancing: null, groups: [] };
    const carryOver = { by: "rank", points: [5, 4, 3] };
    const both = { ...plan, carries: true, carryOver };
    expect(outcomeOf(await site.judge.put(path, both))).toBe("400 carried-twice");
    await league.send("PUT", path, { ...plan, carryOver });
    await league.send("PUT", path, plan);
    await league.play(wonBy("good"), { stageId: stage, players: ["Ann", "Bo", "Cy", "Gus"] });
    expect(await league.points("players", { stage })).toEqual({ Ann: 5, Bo: 5, Cy: 8, Gus: 5 });
    const own = `${league.path}/standings/players/${await league.idOf("Cy")}?stage=${stage}`;
    expect((await league.send("GET", own)).carryOver).toMatchObject({ rank: 3, points: 3 });
  });

  test("a combined table gives each row's group", async () => {
    const league = await addLeague(site);
    const plan = {
      name: null,
      carries: false,
      advancing: 1,
      groups: [{ name: "A" }, { name: "B" }],
    };
    await league.send("PUT", `${league.path}/stages/${league.stageId}`, plan);
    const [a, b] = (await league.send("GET", league.path)).stages[0].groups;
    await league.play(wonBy("wolves"), { groupId: a.id, players: ["Ann"] });
    await league.play(wonBy("wolves"), { groupId: b.id, players: ["Bo"] });
    await league.play(wonBy("wolves"), { players: ["Cy"] });
    for (const part of [{}, { stage: league.stageId }]) {
      expect((await league.standings(part)).players.map(({ group }) => group)).toEqual([
        a,
        b,
        null,
      ]);
    }
  });

  test("a season is unpriced while it has only the win that an import gives it", async () => {
    const league = await addLeague(site, { scheme: plainScheme });
    const unpriced = async () => (await league.send("GET", league.path)).unpriced;
    expect(await unpriced()).toBe(true);
    const scheme = { ...plainScheme, awards: { ...plainScheme.awards, mvp: 2 } };
    await league.send("PUT", `${league.path}/scheme`, { scheme });
    expect(await unpriced()).toBe(false);
  });
}
