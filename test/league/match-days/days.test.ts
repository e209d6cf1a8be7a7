import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import type { MatchDay } from "../../../services/league/match-days/replies.ts";
import { send } from "../../games/werewolf/support/friday.ts";
import { outcomeOf, testApp } from "../../support/app.ts";
import { addLeague, goodWin, lettered, sixRoles, sixSeats } from "../../support/match-day.ts";

const site = await testApp();
const { db, club, owner, judge, member } = site;
afterAll(site.close);

const first = { sitting: 1, table: 1 };

/** Six teams of three, all checked in, with game 1 drawn at two tables of six. */
async function evening() {
  const rosters = lettered(6, 3);
  const { fixture, ids } = await addLeague(db, club, rosters);
  const id = randomUUID();
  const path = `/match-days/${id}`;
  await owner.post("/match-days", { id, game: "werewolf", playedOn: "2099-03-06", fixture });
  const tryTo = async (body: object) => outcomeOf(await owner.post(`${path}/changes`, body));
  async function change(body: object): Promise<MatchDay> {
    const reply = await owner.post(`${path}/changes`, body);
    expect(reply.statusCode, reply.body).toBe(200);
    return reply.json();
  }
  const draw = (sitting: number) => change({ type: "draw", sitting, setUp: sixSeats, tables: 2 });
  async function start(at = first, match = randomUUID(), by = judge) {
    return { match, outcome: outcomeOf(await by.post(`${path}/matches`, { ...at, id: match })) };
  }
  const read = async (by = owner): Promise<MatchDay> => (await by.get(path)).json();
  const players = Object.values(rosters).flatMap((names) => names.map((name) => ids[name]));
  await change({ type: "check-in", players });
  const [drawn] = (await draw(1)).sittings;
  return { id, path, fixture, ids, drawn, change, tryTo, draw, start, read };
}

const seatsOf = (day: MatchDay, table = 0) => day.sittings[0].tables[table].seats;
const teamOf = (day: MatchDay, id: string | null) => day.players.find((p) => p.id === id)?.team;

test("each table has one of every team, and in three games everyone sits out once", async () => {
  const { draw } = await evening();
  await draw(2);
  const day = await draw(3);
  for (const { seats } of day.sittings.flatMap(({ tables }) => tables)) {
    expect(new Set(seats.map((id) => teamOf(day, id))).size).toBe(6);
  }
  expect(new Set(day.sittings.flatMap(({ bench }) => bench)).size).toBe(18);
});

test("who sat out on the season's last day plays on its next", async () => {
  const { fixture, drawn, change, start, read } = await evening();
  await change({ type: "send", sitting: 1 });
  await start();
  const id = randomUUID();
  const made = await owner.post("/match-days", {
    id,
    game: "werewolf",
    playedOn: "2099-03-13",
    fixture,
  });
  const players = made.json().players.map((player) => player.id);
  expect(players).toEqual((await read()).players.map((player) => player.id));
  await owner.post(`/match-days/${id}/changes`, { type: "check-in", players });
  const body = { type: "draw", sitting: 1, setUp: sixSeats, tables: 2 };
  const { bench } = (await owner.post(`/match-days/${id}/changes`, body)).json().sittings[0];
  expect(bench.filter((player) => drawn.bench.includes(player))).toEqual([]);
});

test("a swap may be sent twice, and takes a player from another table or from the bench", async () => {
  const { drawn, change } = await evening();
  const [here, there] = drawn.tables.map(({ seats }) => seats[0]);
  await change({ type: "seat", ...first, seat: 1, player: there });
  const swapped = await change({ type: "seat", ...first, seat: 1, player: there });
  expect([seatsOf(swapped, 0)[0], seatsOf(swapped, 1)[0]]).toEqual([there, here]);
  const [idle, ...rest] = drawn.bench;
  const { sittings } = await change({ type: "seat", ...first, seat: 1, player: idle });
  expect(sittings[0].tables[0].seats[0]).toBe(idle);
  expect(sittings[0].bench.toSorted()).toEqual([...rest, there].sort());
});

test("a table goes to its judge, whose match has the day's date and season, and shows no role", async () => {
  const { path, id, fixture, drawn, change, tryTo, start, read } = await evening();
  expect((await read(member)).sittings).toEqual([]);
  expect((await start()).outcome).toBe("409 sitting-not-sent");
  expect(await tryTo({ type: "appoint", ...first, judge: member.account.id })).toBe(
    "404 not-a-judge",
  );
  await change({ type: "appoint", ...first, judge: judge.account.id });
  await change({ type: "send", sitting: 1 });
  const awaiting = async (by) => (await by.get("/match-days?yours=true")).json().days;
  expect(await awaiting(judge)).toMatchObject([{ id, yours: [first] }]);
  expect(await awaiting(owner)).toEqual([]);

  const { match } = await start();
  expect((await start(first, match)).outcome).toBe("201");
  expect((await start()).outcome).toBe("409 table-begun");
  expect(await awaiting(judge)).toEqual([]);
  const opened = (await judge.get(`/matches/${match}`)).json();
  expect(opened).toMatchObject({ view: "full", playedOn: "2099-03-06", kind: "official" });
  expect(opened.players.map(({ player }) => player)).toEqual(drawn.tables[0].seats);
  expect((await owner.get(`/matches/${match}`)).json().view).toBe("spectator");
  const placed = db.selectFrom("season_matches").selectAll().where("match_id", "=", match);
  expect(await placed.execute()).toMatchObject([
    { season_id: fixture.seasonId, confirmed_at: null },
  ]);

  const beforeTheDeal = await read(member);
  await send(judge, match, { type: "assign", roles: sixRoles });
  expect(await read(member)).toEqual(beforeTheDeal);
  await send(judge, match, { type: "nightfall" });
  expect((await read(member)).sittings[0].tables[0].match).toMatchObject({ round: 1, over: false });

  const player = drawn.tables[0].seats[0];
  for (const refused of [
    { type: "seat", sitting: 1, table: 2, seat: 1, player },
    { type: "draw", sitting: 1, setUp: sixSeats, tables: 1 },
    { type: "discard", sitting: 1 },
  ]) {
    expect(await tryTo(refused)).toBe("409 table-begun");
  }
  expect(outcomeOf(await owner.delete(path))).toBe("409 match-day-begun");
  expect(await tryTo({ type: "replay", ...first })).toBe("409 match-not-void");
  await send(judge, match, { type: "classify", kind: "void" });
  await change({ type: "replay", ...first });
  expect((await start()).outcome).toBe("201");
});

test("a judge who plays cannot judge that game, and is relieved on being given a seat", async () => {
  const { drawn, change, tryTo } = await evening();
  const [idle] = drawn.bench;
  const { account } = await site.addMember("judge", "Playing", idle);
  await change({ type: "appoint", ...first, judge: account.id });
  const day = await change({ type: "seat", sitting: 1, table: 2, seat: 1, player: idle });
  expect(day.sittings[0].tables[0].judge).toBeNull();
  expect(await tryTo({ type: "appoint", ...first, judge: account.id })).toBe("409 judge-plays");
});

test("a table does not wait for a judge who has left the club", async () => {
  const { change, read } = await evening();
  const { account } = await site.addMember("judge", "Leaving");
  const appointed = await change({ type: "appoint", ...first, judge: account.id });
  expect(appointed.sittings[0].tables[0].judge).toMatchObject({ id: account.id });
  await owner.delete(`/members/${account.id}`);
  expect((await read()).sittings[0].tables[0].judge).toBeNull();
});

test("a substitute takes the seat, and scores for the team; one who leaves empties theirs", async () => {
  const { drawn, change, tryTo, start } = await evening();
  const [leaving, other] = drawn.tables[0].seats;
  const player = site.player.id;
  expect(await tryTo({ type: "substitute", player: other, leaving })).toBe("409 substitute-seated");
  await change({ type: "substitute", player, leaving });
  await change({ type: "substitute", player, leaving });
  const day = await change({ type: "check-out", players: [other] });
  expect(seatsOf(day).slice(0, 2)).toEqual([player, null]);
  expect(day.players.filter(({ present }) => present)).toHaveLength(17);

  await change({ type: "send", sitting: 1 });
  const { match } = await start();
  const seats = db
    .selectFrom("season_seats")
    .select(["seat", "team_id"])
    .where("match_id", "=", match);
  expect(await seats.execute()).toEqual([{ seat: 1, team_id: teamOf(day, leaving) }]);
});

test("changes at one moment are all kept, and of two judges at one table only one opens it", async () => {
  const { drawn, change, start, read } = await evening();
  await change({ type: "send", sitting: 1 });
  const leavers = drawn.bench.map((player) => change({ type: "check-out", players: [player] }));
  const starts = await Promise.all([start(), start(first, randomUUID(), owner)]);
  await Promise.all(leavers);
  expect(starts.map(({ outcome }) => outcome).sort()).toEqual(["201", "409 table-begun"]);
  const stored = db.selectFrom("matches").select("id");
  expect(
    await stored
      .where(
        "id",
        "in",
        starts.map(({ match }) => match),
      )
      .execute(),
  ).toHaveLength(1);
  expect((await read()).players.filter(({ present }) => present)).toHaveLength(12);
});

test("what cannot be is refused by name, and changes nothing", async () => {
  const { fixture, tryTo, read } = await evening();
  const foreign = await addLeague(db, site.other.club, { Z: ["Z1"] });
  const before = await read();
  const refusals = {
    "409 too-few-players": { type: "draw", sitting: 2, setUp: sixSeats, tables: 4 },
    "404 no-such-sitting": { type: "draw", sitting: 3, setUp: sixSeats, tables: 1 },
    "404 no-such-table": { type: "seat", ...first, seat: 7, player: before.players[0].id },
    "409 not-checked-in": { type: "seat", ...first, seat: 1, player: site.player.id },
    "404 no-such-team": { type: "stand-in", player: site.player.id, team: foreign.ids.Z },
  };
  for (const [outcome, body] of Object.entries(refusals)) expect(await tryTo(body)).toBe(outcome);
  expect(await read()).toEqual(before);

  const make = async (game: string, fixture: object) => {
    return outcomeOf(
      await owner.post("/match-days", { id: randomUUID(), game, playedOn: "2026-03-06", fixture }),
    );
  };
  expect(await make("werewolf", foreign.fixture)).toBe("404 no-such-fixture");
  expect(await make("sanguosha", fixture)).toBe("404 no-such-fixture");
});

test("a paper is stored once, with its points and awards, or not at all", async () => {
  const { id: day, fixture, drawn, read } = await evening();
  const players = drawn.tables[1].seats.map((player, index) => ({ seat: index + 1, player }));
  const scores = [{ seat: 5, points: { result: 5, vote: 0.5 }, awards: ["mvp"] }];
  const paper = { players, result: goodWin, scores };
  const enter = async (body: object) =>
    outcomeOf(await judge.post("/paper-matches", { ...paper, ...body }));
  const alone = { game: "werewolf", playedOn: "2026-03-05", fixture };

  for (const at of [{ day, sitting: 1, table: 2 }, alone]) {
    const id = randomUUID();
    expect(await enter({ id, at, scores: [...scores, { seat: 1, awards: ["mvp"] }] })).toBe(
      "400 bad-scores",
    );
    expect(await enter({ id, at, scores: [{ seat: 1, points: { vote: 0.0001 } }] })).toBe(
      "400 bad-points",
    );
    expect(await enter({ id, at, result: { ...goodWin, winner: "lord" } })).toBe(
      "409 no-such-winner",
    );
    expect(outcomeOf(await judge.get(`/matches/${id}`))).toMatch(/^404/);
    expect([await enter({ id, at }), await enter({ id, at })]).toEqual(["201", "201"]);
    const seats = db.selectFrom("season_seats").select(["seat", "given", "awards"]);
    expect(await seats.where("match_id", "=", id).execute()).toEqual([
      { seat: 5, given: { result: 5000, vote: 500 }, awards: ["mvp"] },
    ]);
  }
  const { match } = (await read(member)).sittings[0].tables[1];
  expect(match).toMatchObject({ over: true, winner: "good", resultOnly: true, confirmed: false });
  expect(await enter({ id: match?.id, at: alone })).toMatch(/^409/);
  expect(await enter({ id: randomUUID(), at: { ...alone, fixture: null } })).toBe(
    "400 points-need-season",
  );
});
