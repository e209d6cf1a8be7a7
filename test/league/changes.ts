import { expect, test } from "vitest";
import { reason, table } from "../games/werewolf/support/match.ts";
import { outcomeOf, type TestApp } from "../support/app.ts";
import { addLeague, wonBy } from "../support/league.ts";

const lastStep = `c${wonBy("good").commands.length - 1}`;
const toWolves = {
  type: "correct",
  edits: [{ step: lastStep, commands: [{ type: "call-result", winner: "wolves", reason }] }],
  dropping: 0,
};

export function changeTests(site: TestApp) {
  test("only a confirmed match counts", async () => {
    const league = await addLeague(site);
    const match = await league.play(wonBy("good"), { draft: true });
    expect(await league.standings()).toMatchObject({ matches: 0, drafts: 1, players: [] });
    await league.confirm(match);
    expect((await league.points()).Cy).toBe(5);
    await league.confirm(match, false);
    expect(await league.points()).toEqual({});
  });

  test("a running match tells nothing, and can be neither confirmed nor given an award", async () => {
    const league = await addLeague(site);
    const matchId = await league.play(table("WW VV seer witch").night({ poison: 1 }), {
      draft: true,
    });
    const { placed } = await league.send("GET", `/matches/${matchId}/points`);
    expect(placed).toMatchObject({ status: "running", seats: [], changed: false });
    await expect(league.confirm(matchId)).rejects.toThrow("match-not-over");
    await expect(league.enter({ kind: "award", matchId, seat: 6, award: "mvp" })).rejects.toThrow(
      "match-not-over",
    );
  });

  test("a correction, an undo, a reseating and a voiding each reach the table at once", async () => {
    const league = await addLeague(site);
    const match = await league.play(wonBy("good"));
    expect(await league.points()).toMatchObject({ Ann: 0, Cy: 5 });
    await league.command(match, toWolves);
    expect(await league.points()).toMatchObject({ Ann: 5, Cy: 0 });
    await league.command(match, {
      type: "reseat",
      players: [{ seat: 1, player: await league.idOf("Gus") }],
    });
    expect(await league.points()).toEqual({ Gus: 5, Bo: 5, Cy: 0, Di: 0, Ed: 0, Flo: 0 });
    await league.command(match, { type: "classify", kind: "void" });
    expect(await league.points()).toEqual({});
    await league.command(match, { type: "classify", kind: "official" });
    await league.command(match, { type: "undo" });
    expect(await league.points()).toMatchObject({ Gus: 0, Cy: 5 });
    await league.command(match, { type: "undo" });
    expect(await league.points()).toEqual({});
    expect(await league.seats(match)).toEqual([]);
  });

  test("readers who race with corrections leave no stale points", async () => {
    const league = await addLeague(site);
    const match = await league.play(wonBy("good"));
    for (const [index, command] of [toWolves, { type: "undo" }, toWolves].entries()) {
      await Promise.all([league.points(), league.command(match, command), league.points()]);
      expect((await league.points()).Ann).toBe(index === 1 ? 0 : 5);
    }
  });

  test("a transfer leaves past points with the old team, and a substitute scores where he played", async () => {
    const league = await addLeague(site);
    const red = await league.addTeam("Red", "Cy");
    const blue = await league.addTeam("Blue", "Ann");
    await league.play(wonBy("good"), { playedOn: "2026-03-06" });
    const later = await league.play(wonBy("good"), { playedOn: "2026-03-13" });
    expect(await league.points("teams")).toEqual({ Red: 10, Blue: 0 });
    await league.sign("Cy", blue, "2026-03-13");
    expect(await league.points("teams")).toEqual({ Red: 5, Blue: 5 });

    await league.send("PUT", `/matches/${later}/seats/4/team`, { teamId: red });
    expect(await league.points("teams")).toEqual({ Red: 10, Blue: 5 });
    const [bo, di] = [await league.idOf("Bo"), await league.idOf("Di")];
    await league.command(later, {
      type: "reseat",
      players: [
        { seat: 2, player: di },
        { seat: 4, player: bo },
      ],
    });
    expect((await league.seats(later)).map(({ team }) => team?.name)).toEqual([
      "Blue",
      "Red",
      "Blue",
      undefined,
      undefined,
      undefined,
    ]);
    expect(outcomeOf(await site.judge.delete(`${league.path}/teams/${red}`))).toBe(
      "409 team-in-use",
    );
  });

  test("the next season takes over the teams as they ended, but for erased people", async () => {
    const [last, next] = [await addLeague(site), await addLeague(site)];
    const red = await last.addTeam("Red", "Ann", "Bo", "Cy", "Gone");
    await last.send("PUT", `${last.path}/teams/${red}`, {
      name: "Red",
      coachId: await last.idOf("Di"),
    });
    await last.sign("Bo", await last.addTeam("Blue"), "2026-03-13");
    await last.sign("Cy", null, "2026-03-13");
    await last.send("POST", `/players/${await last.idOf("Gone")}/erasure`, { name: "Gone" });
    for (const _ of [1, 2]) {
      await next.send("POST", `${next.path}/teams/copies`, { seasonId: last.id });
    }
    const { teams, signings } = await next.send("GET", next.path);
    expect(teams).toMatchObject([
      { name: "Blue", coach: null, players: [{ name: "Bo" }] },
      { name: "Red", coach: { name: "Di" }, players: [{ name: "Ann" }] },
    ]);
    expect(signings).toMatchObject([{ since: null }, { since: null }]);
  });

  test("nothing alters a closed season, until it is reopened", async () => {
    const league = await addLeague(site);
    const team = await league.addTeam("Red", "Cy");
    const [matchId, voided] = [await league.play(wonBy("good")), await league.play(wonBy("good"))];
    await league.send("PUT", `${league.path}/closed`, { closed: true });
    const [closed, seats] = [await league.standings(), await league.seats(matchId)];
    expect(closed.teams[0].points).toBe(10);

    await league.command(matchId, toWolves);
    await league.command(voided, { type: "classify", kind: "void" });
    const attempts = [
      () => league.send("PUT", `${league.path}/scheme`, { scheme: league.scheme }),
      () => league.enter({ kind: "foul", matchId, seat: 1, points: -1 }),
      () => league.play(wonBy("good")),
      () => league.confirm(matchId, false),
      () => league.sign("Di", team),
      () => league.send("DELETE", `/matches/${matchId}/season`),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow("season-closed");
    expect(await league.standings()).toEqual(closed);
    const { placed } = await league.send("GET", `/matches/${matchId}/points`);
    expect(placed).toMatchObject({ changed: true, seats });

    await league.send("PUT", `${league.path}/closed`, { closed: false });
    expect(await league.points()).toMatchObject({ Ann: 5, Cy: 0 });
  });

  test("a merge and its undoing reach an open season, and leave a closed one as it was", async () => {
    const [open, closed] = [await addLeague(site), await addLeague(site)];
    const [kept, double] = [await open.idOf("Max"), await open.idOf("Maxi")];
    for (const league of [open, closed]) {
      await league.addTeam("Red", "Maxi");
      for (const name of ["Max", "Maxi"]) await league.play(wonBy("wolves"), { players: [name] });
      await league.enter({
        kind: "penalty",
        stageId: league.stageId,
        on: "player",
        whoId: double,
        points: -1,
      });
    }
    await closed.send("PUT", `${closed.path}/closed`, { closed: true });
    const before = [await open.standings(), await closed.standings()];

    const merge = `/players/${kept}/merges/${double}`;
    await open.send("PUT", merge);
    expect([await open.points(), await open.points("teams")]).toEqual([{ Max: 9 }, { Red: 10 }]);
    expect(await closed.standings()).toEqual(before[1]);
    await open.send("DELETE", merge);
    expect([await open.standings(), await closed.standings()]).toEqual(before);
  });

  test("a published link opens a private club's standings until it is revoked", async () => {
    const league = await addLeague(site);
    await league.play(wonBy("good"));
    const { path } = await league.send("POST", `${league.path}/link`);
    const { standings } = (await site.stranger.get(`/api${path}`)).json();
    expect(standings).toEqual(await league.standings());
    await league.send("DELETE", `${league.path}/link`);
    expect(outcomeOf(await site.stranger.get(`/api${path}`))).toBe("404 dead-link");
    expect((await league.send("POST", `${league.path}/link`)).path).not.toBe(path);
  });
}
