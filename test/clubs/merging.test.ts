import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import type { MatchDay } from "../../services/league/match-days/replies.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { databaseKinds } from "../support/database.ts";
import { addLeague, wonBy } from "../support/league.ts";
import { sixSeats } from "../support/match-day.ts";

describe.each(databaseKinds)("on %s", async (kind) => {
  const site = await testApp({ kind });
  afterAll(site.close);

  /** One name has won once for Red. The other, signed to Blue later, has won twice. */
  async function rivals(name: string) {
    const league = await addLeague(site, { name });
    const double = `${name} 2`;
    await league.addTeam("Red", name);
    await league.addTeam("Blue", double);
    const matches = [];
    for (const each of [name, double, double]) {
      matches.push(await league.play(wonBy("wolves"), { players: [each] }));
    }
    const ids = [await league.idOf(name), await league.idOf(double)];
    async function rosters() {
      const { teams } = await league.send("GET", league.path);
      return Object.fromEntries(teams.map((team) => [team.name, team.players.map((p) => p.name)]));
    }
    return { ...league, ids, matches, rosters, merge: `/players/${ids[0]}/merges/${ids[1]}` };
  }

  test("points stay with the teams that they were won for, and undoing restores the rosters", async () => {
    const { send, merge, points, rosters, play, seats, matches } = await rivals("Max");
    const before = [await rosters(), await seats(matches[1])];
    expect(await send("GET", merge)).toMatchObject({
      matches: 2,
      rosters: [{ season: "Max", team: "Red", otherTeam: "Blue" }],
      teamMatches: [{ season: "Max", matches: 2, team: "Blue", rosterTeam: "Red" }],
    });
    await send("PUT", merge);
    expect([await points(), await points("teams")]).toEqual([{ Max: 15 }, { Red: 5, Blue: 10 }]);
    expect(await rosters()).toEqual({ Red: ["Max"], Blue: [] });
    await play(wonBy("wolves"), { players: ["Max 2"] });
    expect(await points("teams")).toEqual({ Red: 10, Blue: 10 });

    await send("DELETE", merge);
    expect([await rosters(), await seats(matches[1])]).toEqual(before);
    expect(await points("teams")).toEqual({ Red: 10, Blue: 10 });
  });

  test("points move to the survivor's team when that is asked for, and back on undoing", async () => {
    const { send, merge, points } = await rivals("Mo");
    await send("PUT", `${merge}?movePoints=true`);
    expect((await points("teams")).Red).toBe(15);
    await send("DELETE", merge);
    expect(await points("teams")).toEqual({ Red: 5, Blue: 10 });
  });

  test("reopening a season after a merge moves no points between its teams", async () => {
    const { send, merge, points, path } = await rivals("Mia");
    await send("PUT", `${path}/closed`, { closed: true });
    await send("PUT", `${merge}?movePoints=true`);
    await send("PUT", `${path}/closed`, { closed: false });
    expect([await points(), await points("teams")]).toEqual([{ Mia: 15 }, { Red: 5, Blue: 10 }]);
  });

  test("two entries in one stage become one", async () => {
    const { send, merge, path, stageId, ids } = await rivals("Mel");
    const entrants = ids.map((id) => ({ kind: "player", id, groupId: null }));
    await send("PUT", `${path}/stages/${stageId}/entrants`, { entrants });
    const entered = async () => (await send("GET", path)).stages[0].entrants.map(({ id }) => id);
    expect((await send("GET", merge)).stages).toHaveLength(1);
    await send("PUT", merge);
    expect(await entered()).toEqual([ids[0]]);
    await send("DELETE", merge);
    expect(await entered()).toEqual(ids);
  });

  /** Thirteen are checked in, and game 1 is drawn at two tables. */
  async function evening() {
    const { send, idOf } = await addLeague(site);
    const id = randomUUID();
    const players = await Promise.all(
      [...Array(13).keys()].map((n) => idOf(`${n} ${id.slice(0, 8)}`)),
    );
    const path = `/match-days/${id}`;
    const change = (body: object): Promise<MatchDay> => send("POST", `${path}/changes`, body);
    await send("POST", "/match-days", {
      id,
      game: "werewolf",
      playedOn: "2099-03-06",
      fixture: null,
    });
    await change({ type: "check-in", players });
    const [drawn] = (await change({ type: "draw", sitting: 1, setUp: sixSeats, tables: 2 }))
      .sittings;
    return { send, path, change, drawn, read: (): Promise<MatchDay> => send("GET", path) };
  }

  test("two who are checked in become one, who keeps a seat and can be checked out", async () => {
    const { send, change, drawn, read } = await evening();
    const [survivor, absorbed] = [drawn.bench[0], drawn.tables[0].seats[0]];
    const merge = `/players/${survivor}/merges/${absorbed}`;
    const before = await read();
    expect((await send("GET", merge)).days).toEqual(["2099-03-06"]);
    await send("PUT", merge);
    const { players, sittings } = await read();
    expect(players.map(({ id }) => id)).not.toContain(absorbed);
    expect([sittings[0].tables[0].seats[0], sittings[0].bench]).toEqual([survivor, []]);
    await send("DELETE", merge);
    expect(await read()).toEqual(before);

    await send("PUT", merge);
    const left = await change({ type: "check-out", players: [survivor] });
    expect(left.sittings[0].tables[0].seats[0]).toBeNull();
  });

  test("of two seats, the one at a table that has begun is kept; undoing unseats nobody", async () => {
    const { send, path, change, drawn, read } = await evening();
    const [absorbed, survivor] = drawn.tables.map(({ seats }) => seats[0]);
    await change({ type: "send", sitting: 1 });
    const judge = [site.owner, site.judge].find(
      ({ account }) => account.id === drawn.tables[0].judge?.id,
    );
    await send("POST", `${path}/matches`, { sitting: 1, table: 1, id: randomUUID() }, judge);
    const firstSeats = async () => (await read()).sittings[0].tables.map(({ seats }) => seats[0]);
    const merge = `/players/${survivor}/merges/${absorbed}`;
    await send("PUT", merge);
    expect(await firstSeats()).toEqual([survivor, null]);
    await change({ type: "seat", sitting: 1, table: 2, seat: 1, player: drawn.bench[0] });
    await send("DELETE", merge);
    expect(await firstSeats()).toEqual([absorbed, drawn.bench[0]]);
  });

  test("two who sit in one open room are not merged", async () => {
    const { send, idOf } = await addLeague(site);
    const { code } = await send("POST", "/rooms", { game: "werewolf", setUp: sixSeats });
    const merge = `/players/${await idOf("Ray")}/merges/${await idOf("Rae")}`;
    for (const name of ["Ray", "Rae"])
      await site.stranger.post(`/api/rooms/${code}/seats`, { name });
    for (const method of ["GET", "PUT"] as const) {
      expect(outcomeOf(await site.owner.send(method, merge))).toBe("409 share-a-room");
    }
  });
});
