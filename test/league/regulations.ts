import { expect, onTestFinished, test } from "vitest";
import { outcomeOf, type TestApp } from "../support/app.ts";
import { addLeague, wonBy } from "../support/league.ts";

export function regulationTests(site: TestApp) {
  const ofClub = "/regulations/werewolf";

  async function preset(id: string) {
    const [{ leagues }] = (await site.owner.get("/api/scoring")).json().games;
    const { regulations, scheme } = leagues.find((each) => each.id === id);
    return { regulations, scheme };
  }

  async function setClubs(id: string) {
    onTestFinished(async () => void (await site.owner.send("DELETE", ofClub)));
    expect(outcomeOf(await site.owner.send("PUT", ofClub, await preset(id)))).toBe("204");
  }

  test("every league preset is accepted as it is offered", async () => {
    const ids = ["huashan", "jingcheng-broadcast", "jingcheng"];
    const { games } = (await site.owner.get("/api/scoring")).json();
    expect(games.map(({ leagues }) => leagues.map(({ id }) => id))).toEqual([ids, []]);
    for (const id of ids) {
      const league = await addLeague(site, await preset(id));
      expect(await league.send("GET", league.path)).toMatchObject(await preset(id));
    }
  });

  test("a preset sets an open season's regulations and points at once", async () => {
    const league = await addLeague(site);
    await league.play(wonBy("wolves"));
    await league.play(wonBy("good"));
    const masters = await preset("jingcheng-broadcast");
    await league.send("PUT", `${league.path}/regulations`, masters);
    expect(await league.points()).toEqual({ Ann: 0.5, Bo: 0.5, Cy: 0, Di: 0, Ed: 0, Flo: 0 });

    const regulations = { ...masters.regulations, boards: ["six", "guard", "six"] };
    await league.send("PUT", `${league.path}/regulations`, { regulations });
    expect(await league.send("GET", league.path)).toMatchObject({
      scheme: masters.scheme,
      regulations: { boards: ["six", "guard"], rules: { idiot: "shown" } },
    });
  });

  test("a new season copies the club's, and no season moves when the club's change", async () => {
    await setClubs("jingcheng-broadcast");
    const [open, closed] = [await addLeague(site), await addLeague(site)];
    for (const league of [open, closed]) await league.play(wonBy("wolves"));
    await closed.send("PUT", `${closed.path}/closed`, { closed: true });
    await setClubs("huashan");

    const again = site.owner.send("PUT", `${closed.path}/regulations`, await preset("huashan"));
    expect(outcomeOf(await again)).toBe("409 season-closed");
    for (const league of [open, closed]) {
      expect(await league.points()).toMatchObject({ Ann: 1.5, Cy: -1 });
      const season = await league.send("GET", league.path);
      expect(season).toMatchObject(await preset("jingcheng-broadcast"));
    }
    const offered = (await site.member.get(ofClub)).json().seasons.map(({ id }) => id);
    expect([offered.includes(open.id), offered.includes(closed.id)]).toEqual([true, false]);
  });

  test("a match's clocks are its season's, or else the club's", async () => {
    const league = await addLeague(site);
    const match = await league.play(wonBy("good"));
    const clocks = async () => (await league.send("GET", `/matches/${match}/clocks`)).clocks;
    expect(await clocks()).toEqual({});
    await setClubs("huashan");
    expect(await clocks()).toMatchObject({ speech: 150, shot: 30 });
    await league.send("PUT", `${league.path}/regulations`, await preset("jingcheng"));
    expect(await clocks()).toEqual({});
    await league.send("PUT", `${league.path}/regulations`, { regulations: null });
    expect(await clocks()).toMatchObject({ speech: 150 });
  });

  test.each([
    [{ preset: "olympics" }, "regulations.preset"],
    [{ boards: ["guard", "chess"] }, "regulations.boards[1]"],
    [{ rules: { idiot: "wins" } }, "regulations.rules.idiot"],
    [{ rules: { offside: true } }, "regulations.rules.offside"],
    [{ clocks: { lunch: 60 } }, "regulations.clocks.lunch"],
    [{ clocks: { speech: 601 } }, "regulations.clocks.speech"],
  ])("%j is refused at its place, and nothing is stored", async (fault, path) => {
    const { regulations, scheme } = await preset("jingcheng-broadcast");
    const body = { regulations: { ...regulations, ...fault }, scheme };
    const league = await addLeague(site);
    for (const at of [ofClub, `${league.path}/regulations`]) {
      const reply = await site.owner.send("PUT", at, body);
      expect([reply.statusCode, reply.json().error.path]).toEqual([400, path]);
    }
    expect((await site.owner.get(ofClub)).json().club).toBeNull();
    const season = await league.send("GET", league.path);
    expect([season.regulations, season.scheme]).toEqual([null, league.scheme]);
  });

  test("a game with no leagues has no regulations", async () => {
    const reply = site.owner.send("PUT", "/regulations/sanguosha", await preset("jingcheng"));
    expect(outcomeOf(await reply)).toBe("400 no-regulations");
  });
}
