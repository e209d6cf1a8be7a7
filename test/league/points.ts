import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { sanguosha } from "../../services/games/sanguosha/rules/game.ts";
import { placeMatches } from "../../services/league/seasons/placing.ts";
import { reason, standard, table } from "../games/werewolf/support/match.ts";
import { outcomeOf, type TestApp } from "../support/app.ts";
import { addLeague, wonBy } from "../support/league.ts";

const twelve = Array.from({ length: 12 }, (_, index) => `Seat ${index + 1}`);
const call = (winner) => ({ type: "call-result", winner, reason }) as const;
const linesOf = ({ lines }) => lines.map((line) => `${line.subject ?? line.source} ${line.points}`);

export function pointTests(site: TestApp) {
  // Day 1: a tie between 1 and 5, whose runoff exiles wolf 1. Day 2: the hunter is exiled.
  const played = table(standard, { sheriff: false })
    .night()
    .vote({ 6: 5, 7: 5, 8: 1, 9: 1 })
    .vote({ 6: 1, 7: 1, 8: 5, 2: 5, 9: 1 })
    .night({ poison: 2 })
    .vote({ 6: 3, 7: 11, 8: 11, 3: 11 })
    .do({ type: "shoot", seat: 11, target: 12 });

  test("Huashan: after a win, each wrong ballot beyond the right ones costs 1", async () => {
    const league = await addLeague(site);
    const seats = await league.seats(
      await league.play(played.do(call("good")), { players: twelve }),
    );
    expect(seats.map(({ points }) => points)).toEqual([0, 0, 0, 0, 5, 5, 5, 3, 5, 5.5, 4, 5]);
    expect(linesOf(seats[7])).toEqual(["win 5", "wrong-beyond-right -1", "wrong-beyond-right -1"]);
    const poison = played.commands.findIndex((command) => command.skill === "poison");
    expect(seats[9].lines[1]).toMatchObject({
      subject: "hit-wolf",
      step: `c${poison}`,
      round: 2,
      target: 2,
    });
  });

  test("Huashan: after a loss, each right ballot beyond the wrong ones earns 1", async () => {
    const league = await addLeague(site);
    const seats = await league.seats(
      await league.play(played.do(call("wolves")), { players: twelve }),
    );
    expect(seats.map(({ points }) => points)).toEqual([5, 5, 5, 5, 0, 2, 0, 0, 1, 0.5, -1, 0]);
  });

  test("Huashan: right ballots in a loss earn 3 at most", async () => {
    let match = table("WWWWW VVVV seer witch hunter", { sheriff: false });
    for (const wolf of [1, 2, 3, 4]) match = match.night().vote({ 6: wolf });
    const league = await addLeague(site);
    const seats = await league.seats(
      await league.play(match.do(call("wolves")), { players: twelve }),
    );
    expect(seats[5].points).toBe(3);
  });

  test("a disqualified seat scores -3 and nothing else, where the scheme has a price for it", async () => {
    const match = played.until("dusk").do({ type: "disqualify", seats: [10] }, call("good"));
    const league = await addLeague(site);
    const matchId = await league.play(match, { players: twelve });
    const witch = async () => (await league.seats(matchId))[9];
    await league.enter({ kind: "award", matchId, seat: 10, award: "mvp" });
    await league.enter({ kind: "foul", matchId, seat: 10, points: -1 });
    expect(linesOf(await witch())).toEqual(["disqualified -3", "mvp 0", "foul 0"]);
    await league.enter({ kind: "adjustment", matchId, seat: 10, column: "special", points: 1 });
    expect((await witch()).points).toBe(-2);

    const { disqualified: _, ...prices } = league.scheme.prices;
    await league.send("PUT", `${league.path}/scheme`, { scheme: { ...league.scheme, prices } });
    expect((await witch()).points).toBe(5 + 0.5 + 2 - 1 + 1);
  });

  test("Huashan: a knight's duel is a hit, and a wolf king's shot is not", async () => {
    const match = table("WWW wolf-king VVVV seer witch hunter knight", { sheriff: false })
      .night()
      .exile(4)
      .do({ type: "shoot", seat: 4, target: 5 })
      .night()
      .until("speeches day")
      .do({ type: "duel", seat: 12, target: 1 }, call("good"));
    const league = await addLeague(site);
    const seats = await league.seats(await league.play(match, { players: twelve }));
    expect([seats[3], seats[11]].map(linesOf)).toEqual([[], ["win 5", "hit-wolf 0.5"]]);
  });

  test("Sanguosha: wins by identity, survival, kills and the Usurper's last duel", async () => {
    const identities = ["lord", "minister", "outlaw", "outlaw", "usurper"];
    const kill = (seat, killer) => ({ type: "kill", seat, killer });
    const commands = [
      { type: "set-up", seats: 5, physical: true, options: {} },
      {
        type: "cast",
        players: identities.map((identity) => ({ identity, general: `custom:${identity}` })),
      },
      ...[kill(3, 4), kill(4, 2), kill(2, 5), kill(5, 1)],
    ];
    const league = await addLeague(site, { game: "sanguosha" });
    const match = await league.play({ commands }, { game: sanguosha, players: twelve.slice(0, 5) });
    expect((await league.seats(match)).map(linesOf)).toEqual([
      ["win-as-lord 5", "survival 1", "kill 1"],
      ["win-as-minister 5", "kill 1"],
      [],
      ["friendly-kill -1"],
      ["kill 1", "last-duel 3"],
    ]);
  });

  test("awards, fouls and overrides are added in order, and a withdrawal takes one back", async () => {
    const league = await addLeague(site);
    const matchId = await league.play(wonBy("good"));
    await league.enter({ kind: "award", matchId, seat: 3, award: "mvp" });
    const moved = await league.enter({ kind: "award", matchId, seat: 4, award: "mvp" });
    await league.enter({ kind: "foul", matchId, seat: 5, points: -0.5 });
    await league.enter({ kind: "override", matchId, seat: 6, column: "result", points: 2 });
    await league.enter({ kind: "adjustment", matchId, seat: 6, column: "result", points: 0.1 });
    expect(await league.points()).toEqual({ Ann: 0, Bo: 0, Cy: 5, Di: 7, Ed: 4.5, Flo: 2.1 });

    await league.enter({ kind: "withdrawal", entryId: moved, reason: "Wrong seat" });
    expect(await league.points()).toMatchObject({ Cy: 7, Di: 5 });
    const { entries } = await league.send("GET", `${league.path}/entries`);
    expect(entries).toHaveLength(5);
    expect(entries[3]).toMatchObject({
      id: moved,
      author: "Judge",
      player: { name: "Di" },
      withdrawal: { reason: "Wrong seat" },
    });
    await expect(sql`delete from point_entries`.execute(site.db)).rejects.toThrow("append-only");
    await expect(sql`update point_entries set points = 0`.execute(site.db)).rejects.toThrow(
      "append-only",
    );
  });

  test("a resent entry counts once, and a bad one is refused by name", async () => {
    const league = await addLeague(site);
    const foul = {
      id: randomUUID(),
      kind: "foul",
      matchId: await league.play(wonBy("good")),
      seat: 3,
      points: -1,
      reason: "Spoke at night",
    };
    const send = async (change) =>
      outcomeOf(await site.judge.post(`${league.path}/entries`, { ...foul, ...change }));
    expect([await send({}), await send({})]).toEqual(["204", "204"]);
    expect(await send({ points: -2 })).toBe("409 entry-id-taken");
    expect(await send({ points: -3.5 })).toBe("400 foul-out-of-bounds");
    expect(await send({ points: -1.0001 })).toBe("400 bad-points");
    expect(await send({ seat: 7 })).toBe("400 no-such-seat");
    expect(await send({ reason: " " })).toMatch(/^400/);
    expect((await league.points()).Cy).toBe(4);
  });

  test("tenths add up exactly", async () => {
    const league = await addLeague(site);
    const whoId = await league.idOf("Ann");
    for (const points of [0.1, 0.2]) {
      await league.enter({ kind: "penalty", stageId: league.stageId, on: "player", whoId, points });
    }
    expect(await league.points()).toEqual({ Ann: 0.3 });
  });

  test("a table's points are kept as given, whatever the scheme, until they are dropped", async () => {
    const league = await addLeague(site);
    const matchId = await league.play(wonBy("good"), { draft: true });
    const seats = [
      { seat: 3, given: { result: 4000, vote: -125, total: 6000 }, awards: ["mvp"] },
    ] as const;
    const matches = [{ matchId, stageId: league.stageId, confirmed: true, seats }];
    for (const _ of [1, 2]) await placeMatches(site.db, { seasonId: league.id, by: null, matches });
    expect(linesOf((await league.seats(matchId))[2])).toEqual([
      "given 4",
      "given -0.125",
      "remainder 2.125",
      "mvp 0",
    ]);
    expect((await league.standings()).players[0]).toMatchObject({ name: "Cy", points: 6, mvp: 1 });
    await league.send("DELETE", `/matches/${matchId}/given-points`);
    expect((await league.points()).Cy).toBe(7);
  });

  test("a preview tells what a change of scheme then does, and changes nothing", async () => {
    const league = await addLeague(site);
    await league.play(wonBy("wolves"));
    const scheme = {
      ...league.scheme,
      prices: { win: { points: 5, most: null }, loss: { points: 6, most: null } },
    };
    const preview = await league.send("POST", `${league.path}/scheme/preview`, { scheme });
    expect(preview).toMatchObject({ matches: 1, changedMatches: 1 });
    expect(preview.players[0]).toMatchObject({
      name: "Cy",
      before: { rank: 3, points: 0 },
      after: { rank: 1, points: 6 },
    });
    expect((await league.points()).Cy).toBe(0);

    await league.send("PUT", `${league.path}/scheme`, { scheme });
    const { players } = await league.standings();
    expect(players.map(({ rank, points }) => ({ rank, points }))).toEqual(
      preview.players.map(({ after }) => after),
    );
    const misspelt = { scheme: { ...scheme, prices: { kill: { points: 1, most: null } } } };
    expect(outcomeOf(await site.owner.put(`${league.path}/scheme`, misspelt))).toBe(
      "400 no-such-rule",
    );
  });
}
