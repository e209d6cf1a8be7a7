import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { sanguosha } from "../../services/games/sanguosha/rules/game.ts";
import { werewolf } from "../../services/games/werewolf/rules/game.ts";
import { reason, table } from "../games/werewolf/support/match.ts";
import type { TestApp } from "../support/app.ts";
import { addLeague, names, wonBy } from "../support/league.ts";
import { addMatch } from "../support/matches.ts";

const call = (winner) => ({ type: "call-result", winner, reason }) as const;
// The witch poisons wolf 2. Wolf 1 and villager 4 vote villager 3 out, and the wolves win.
const running = table("WW VV seer witch", { sheriff: false })
  .night({ poison: 2 })
  .vote({ 1: 3, 4: 3 });
const played = running.do(call("wolves"));
const proposed = { mvp: 1, svp: 6, scapegoat: 4 };

export function awardTests(site: TestApp) {
  const sheetOf = async (match: string) => {
    return (await site.member.get(`/matches/${match}/awards`)).json().sheet;
  };
  const bodyOf = ({ basis, decision }, awards = proposed) => {
    return { id: randomUUID(), basis, replaces: decision, awards, reason: "By the judge" };
  };
  /** Gives "done", or the refusal's code. */
  async function put(match: string, body: object, caller = site.judge) {
    const reply = await caller.send("PUT", `/matches/${match}/awards`, body);
    return reply.statusCode === 204 ? "done" : reply.json().error.code;
  }
  const decide = async (match: string, awards = proposed) => {
    return put(match, bodyOf(await sheetOf(match), awards));
  };
  const proposalsIn = ({ awards }) => Object.values(awards).map(({ proposal }) => proposal.seats);
  async function drafted(match = played) {
    const league = await addLeague(site);
    const id = await league.play(match, { draft: true });
    const entries = async () => (await league.send("GET", `${league.path}/entries`)).total;
    return { league, id, entries };
  }

  test("one request gives the awards and confirms the match, and a resend stores nothing", async () => {
    const { league, id, entries } = await drafted();
    const sheet = await sheetOf(id);
    expect(sheet).toMatchObject({ status: "draft", measure: { zh: "人命" } });
    expect(proposalsIn(sheet)).toEqual([[1], [6], [4]]);
    expect(sheet.seats[0]).toMatchObject({ points: 5, awardPoints: { mvp: 2 } });

    const body = bodyOf(sheet);
    expect(await Promise.all([put(id, body), put(id, body)])).toEqual(["done", "done"]);
    expect(await put(id, body)).toBe("done");
    expect(await entries()).toBe(3);
    expect(await league.points()).toEqual({ Ann: 7, Bo: 5, Cy: 0, Di: -1, Ed: 0, Flo: 2 });
    expect((await sheetOf(id)).status).toBe("confirmed");

    expect(await decide(id, { ...proposed, mvp: 2 })).toBe("done");
    expect(await put(id, body)).toBe("awards-decided");
    expect(await entries()).toBe(4);
    expect(await league.points()).toMatchObject({ Ann: 5, Bo: 7 });
  });

  test("of two judges who saw the same sheet, the second is told and stores nothing", async () => {
    const { id, entries } = await drafted();
    const sheet = await sheetOf(id);
    const other = bodyOf(sheet, { ...proposed, mvp: 2 });
    const outcomes = await Promise.all([put(id, bodyOf(sheet)), put(id, other, site.owner)]);
    expect(outcomes.toSorted()).toEqual(["awards-decided", "done"]);
    expect(await entries()).toBe(3);
  });

  test("a refused decision leaves the match a draft with no awards", async () => {
    const { league, id, entries } = await drafted();
    expect(await decide(id, { ...proposed, svp: 4 })).toBe("two-awards");
    expect(await decide(id, { ...proposed, scapegoat: 7 })).toBe("no-such-seat");
    const before = await sheetOf(id);
    await league.command(id, { type: "undo" });
    expect(await sheetOf(id)).toBeNull();
    expect(await put(id, bodyOf(before))).toBe("match-not-over");
    await league.command(id, call("good"));
    expect(await put(id, bodyOf(before))).toBe("match-changed");
    expect([await entries(), (await sheetOf(id)).status]).toEqual([0, "draft"]);
  });

  test("fouls of 3, in the log and the ledger together, or a DQ bar a seat from MVP and SVP", async () => {
    const { league, id } = await drafted();
    await league.command(id, { type: "give-foul", seat: 1, name: null, points: -2 });
    expect(proposalsIn(await sheetOf(id))[0]).toEqual([1]);
    await league.enter({ kind: "foul", matchId: id, seat: 1, points: -1 });
    await league.command(id, { type: "give-foul", seat: 6, name: null, points: 0, dq: true });
    const sheet = await sheetOf(id);
    expect(sheet.seats.map(({ bar }) => bar)).toEqual([
      "fouls",
      null,
      null,
      null,
      null,
      "disqualified",
    ]);
    expect(sheet.seats.slice(0, 5).map(({ fouls }) => fouls)).toEqual([-3, 0, 0, 0, 0]);
    expect(proposalsIn(sheet)).toEqual([[2], [3, 5], [4]]);
    expect(await decide(id)).toBe("seat-barred");
    expect(await decide(id, { mvp: 2, svp: 3, scapegoat: 6 })).toBe("done");
  });

  test("a change after confirming asks again, and keeps only the choices that still fit", async () => {
    const { league, id } = await drafted();
    await decide(id, { ...proposed, svp: 5 });
    await league.command(id, { type: "describe", title: { text: "Renamed" }, playedOn: null });
    expect((await sheetOf(id)).status).toBe("confirmed");
    await league.command(id, { type: "give-foul", seat: 1, name: null, points: -3 });
    expect(await sheetOf(id)).toMatchObject({
      status: "outdated",
      awards: { mvp: { choice: null }, svp: { choice: { seat: 5 } } },
    });
    await league.command(id, { type: "undo" });
    await league.command(id, call("good"));
    const { awards } = await sheetOf(id);
    expect(Object.values(awards).map(({ choice }) => choice)).toEqual([null, null, null]);
    expect(await decide(id, { mvp: 6, svp: 2, scapegoat: null })).toBe("done");
    expect((await league.seats(id)).map((seat) => seat.awards.join())).toEqual([
      "",
      "svp",
      "",
      "",
      "",
      "mvp",
    ]);
  });

  test("an award stops counting once its seat's result has changed, until it is given again", async () => {
    const { league, id } = await drafted();
    const holders = async () => (await league.seats(id)).map((seat) => seat.awards.join());
    const recall = async (winner: string) => {
      await league.command(id, { type: "undo" });
      await league.command(id, call(winner));
    };
    await decide(id);
    await recall("good");
    // Di pays for a wrong ballot, and Flo has a half for the poison.
    expect(await league.points()).toEqual({ Ann: 0, Bo: 0, Cy: 5, Di: 4, Ed: 5, Flo: 5.5 });
    expect((await holders()).join("")).toBe("");
    await recall("wolves");
    expect(await holders()).toEqual(["mvp", "", "", "scapegoat", "", "svp"]);

    await recall("good");
    await league.confirm(id, false);
    expect(await decide(id, { mvp: null, svp: 6, scapegoat: null })).toBe("done");
    expect(await holders()).toEqual(["", "", "", "", "", "svp"]);
  });

  test("a match in no season has its awards, and brings them when it joins one", async () => {
    const match = { game: werewolf, judge: site.judge.account, commands: played.commands };
    const id = await addMatch(site.db, site.club, { ...match, players: names });
    expect(await decide(id, { ...proposed, mvp: 2 })).toBe("done");
    const sheet = await sheetOf(id);
    expect(sheet).toMatchObject({ status: "confirmed", place: null });
    expect(sheet.seats[1]).toMatchObject({ awards: ["mvp"], points: null });

    const league = await addLeague(site);
    for (const [winner, held] of [
      ["good", []],
      ["wolves", ["mvp"]],
    ]) {
      await league.command(id, { type: "undo" });
      await league.command(id, call(winner));
      expect((await sheetOf(id)).seats[1].awards).toEqual(held);
    }
    await league.send("PUT", `/matches/${id}/season`, { seasonId: league.id });
    expect(await sheetOf(id)).toMatchObject({
      status: "draft",
      awards: { mvp: { choice: { seat: 2 } } },
    });
    await decide(id, { ...proposed, mvp: 2 });
    expect(await league.points()).toMatchObject({ Bo: 7 });
  });

  test("a running match has no sheet", async () => {
    expect(await sheetOf((await drafted(running)).id)).toBeNull();
  });

  test("Sanguosha proposes by points, in a season or out of one", async () => {
    const identities = ["lord", "minister", "outlaw", "outlaw", "usurper"];
    const players = identities.map((identity) => ({ identity, general: `custom:${identity}` }));
    const kills = [
      [3, 4],
      [4, 2],
      [2, 5],
      [5, 1],
    ];
    const commands = [
      { type: "set-up", seats: 5, physical: true, options: {} },
      { type: "cast", players },
      ...kills.map(([seat, killer]) => ({ type: "kill", seat, killer })),
    ];
    const league = await addLeague(site, { game: "sanguosha" });
    const id = await league.play(
      { commands },
      { game: sanguosha, players: names.slice(0, 5), draft: true },
    );
    expect(proposalsIn(await sheetOf(id))).toEqual([[1], [5], [4]]);
    await league.send("DELETE", `/matches/${id}/season`);
    expect(proposalsIn(await sheetOf(id))).toEqual([[1], [5], [4]]);
  });

  test("a stand-in earns half, awards included, and is fined in full", async () => {
    const { league, id } = await drafted();
    await league.send("PUT", `/matches/${id}/seats/1/stand-in`, { standIn: true });
    await league.enter({ kind: "foul", matchId: id, seat: 1, points: -1 });
    expect((await sheetOf(id)).seats[0]).toMatchObject({ points: 1.5, awardPoints: { mvp: 1 } });
    await decide(id);
    expect((await league.points()).Ann).toBe(2.5);
    await league.send("PUT", `/matches/${id}/seats/1/stand-in`, { standIn: false });
    expect((await league.points()).Ann).toBe(6);
  });

  test("a stand-in who is moved to another seat is still the one who earns half", async () => {
    const { league, id } = await drafted(wonBy("wolves"));
    await league.confirm(id);
    await league.send("PUT", `/matches/${id}/seats/1/stand-in`, { standIn: true });
    const players = [
      { seat: 1, player: await league.idOf("Bo") },
      { seat: 2, player: await league.idOf("Ann") },
    ];
    await league.command(id, { type: "reseat", players });
    expect(await league.points()).toMatchObject({ Ann: 2.5, Bo: 5 });
  });
}
