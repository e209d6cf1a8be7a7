import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { spanOf } from "../../../services/league/match-days/hours.ts";
import { outcomeOf, testApp } from "../../support/app.ts";
import { addLeague, goodWin, lettered, sixSeats } from "../../support/match-day.ts";

const site = await testApp();
const { db, club, owner, member } = site;
afterAll(site.close);

const hours = { start: "19:30", end: null, zone: "Asia/Shanghai" };

async function league() {
  const { fixture, ids } = await addLeague(db, club, lettered(3, 2));
  async function plan(playedOn: string, details = {}) {
    const id = randomUUID();
    const body = { id, game: "werewolf", playedOn, fixture, ...details };
    expect(outcomeOf(await owner.post("/match-days", body))).toBe("201");
    return id;
  }
  /** Seats 1 and 2 are the wolves, who lose. Each seat gets the points given for it. */
  async function play(day: string, sitting: number, names: string[], points: number[], more = {}) {
    const change = (body: object) => owner.post(`/match-days/${day}/changes`, body);
    await change({ type: "check-in", players: names.map((name) => ids[name]) });
    await change({ type: "draw", sitting, setUp: sixSeats, tables: 1, ...more });
    const id = randomUUID();
    const players = names.map((name, index) => ({ seat: index + 1, player: ids[name] }));
    const scores = points.map((result, index) => {
      return { seat: index + 1, points: { result }, awards: index === 5 ? ["mvp"] : [] };
    });
    const paper = { id, players, scores, result: goodWin, at: { day, sitting, table: 1 } };
    expect(outcomeOf(await owner.post("/paper-matches", paper))).toBe("201");
    return id;
  }
  return { fixture, ids, plan, play };
}

async function dates(query: string): Promise<string[]> {
  return (await member.get(`/schedule?${query}`)).json().days.map((day) => day.playedOn);
}

test.each([
  ["2026-03-06", "19:30", null, "Asia/Shanghai", "2026-03-06T11:30", "2026-03-06T15:30"],
  ["2026-03-06", "21:00", "01:00", "Asia/Shanghai", "2026-03-06T13:00", "2026-03-06T17:00"],
  ["2026-03-06", "00:30", "02:00", "Asia/Shanghai", "2026-03-06T16:30", "2026-03-06T18:00"],
  ["2026-03-07", "22:00", "04:00", "America/New_York", "2026-03-08T03:00", "2026-03-08T08:00"],
  ["2026-03-08", "19:00", "23:00", "America/New_York", "2026-03-08T23:00", "2026-03-09T03:00"],
])("%s from %s to %s in %s is %s to %s in UTC", (date, start, end, zone, from, to) => {
  const span = spanOf(date, { start, end, zone });
  expect(span).toEqual({ start: new Date(`${from}Z`), end: new Date(`${to}Z`) });
});

test("the schedule has the days nearest to the reader's today, of a season, a team or a player", async () => {
  const { fixture, ids, plan } = await league();
  await plan("2030-01-04");
  await plan("2030-01-11", { due: [ids.A, ids.B] });
  const last = await plan("2030-01-18", { due: [ids.B] });
  const season = `season=${fixture.seasonId}`;
  expect(await dates(season)).toEqual(["2030-01-04", "2030-01-11", "2030-01-18"]);
  expect(await dates(`${season}&today=2030-01-11&limit=1`)).toEqual(["2030-01-04", "2030-01-11"]);
  expect(await dates(`team=${ids.C}`)).toEqual(["2030-01-04"]);
  expect(await dates(`${season}&player=${ids.A1}`)).toEqual(["2030-01-04", "2030-01-11"]);
  const { players } = (await member.get(`/match-days/${last}`)).json();
  expect(players.map(({ name }) => name)).toEqual(["B1", "B2"]);
  await owner.post(`/match-days/${last}/changes`, { type: "check-in", players: [ids.C1] });
  expect(await dates(`${season}&player=${ids.C1}`)).toEqual(["2030-01-04", "2030-01-18"]);
});

test("a day's details can be changed, but not to nonsense, nor its date once it has begun", async () => {
  const { ids, plan, play } = await league();
  const day = await plan("2030-02-01", { hours, place: "Hall", title: "Opening", due: [ids.A] });
  const put = (body: object) =>
    owner.put(`/match-days/${day}`, { playedOn: "2030-02-02", ...body });
  const moved = { hours, startsAt: "2030-02-02T11:30:00.000Z", place: null, title: null, due: [] };
  expect((await put({ hours })).json()).toMatchObject(moved);
  expect(outcomeOf(await put({ hours: { ...hours, start: "24:00" } }))).toBe("400 bad-time");
  expect(outcomeOf(await put({ hours: { ...hours, zone: "Moon" } }))).toBe("400 bad-time-zone");
  expect(outcomeOf(await put({ due: [(await league()).ids.A] }))).toBe("404 no-such-team");
  await play(day, 1, ["A1", "A2", "B1", "B2", "C1", "C2"], []);
  expect(outcomeOf(await put({ playedOn: "2030-02-03" }))).toBe("409 match-day-date-fixed");
  expect((await member.get(`/match-days/${day}`)).json()).toMatchObject(moved);
});

test("a calendar keeps a day's id when it moves, and typed words stay words", async () => {
  const { fixture, plan } = await league();
  const title = "x\r\nEND:VEVENT\rURL:a;b,c";
  const day = await plan("2030-03-01", { hours, title, place: "一号厅\nATTENDEE:x" });
  await plan("2030-03-08");
  async function lines(query: string): Promise<string[]> {
    const { body } = await member.get(`/schedule.ics?${query}`);
    return body.replaceAll("\r\n ", "").split(/\r\n|\r|\n/);
  }
  const whole = await lines(`season=${fixture.seasonId}`);
  expect(whole.filter((line) => /^(END:VEVENT|URL|ATTENDEE|DTSTART|LOCATION)/.test(line))).toEqual([
    "DTSTART:20300301T113000Z",
    "LOCATION:一号厅\\nATTENDEE:x",
    "END:VEVENT",
    "DTSTART;VALUE=DATE:20300308",
    "END:VEVENT",
  ]);
  expect(whole).toEqual(expect.arrayContaining([`UID:${day}@fupan`, "SEQUENCE:0"]));
  await owner.put(`/match-days/${day}`, { playedOn: "2030-03-02", hours });
  const moved = [`UID:${day}@fupan`, "SEQUENCE:1", "DTSTART:20300302T113000Z"];
  expect(await lines(`day=${day}`)).toEqual(expect.arrayContaining(moved));
  expect(outcomeOf(await member.get(`/schedule.ics?day=${club.id}`))).toBe("404 no-such-match-day");
});

test("the evening's table sums the date's confirmed matches, and no other day's", async () => {
  const { fixture, plan, play } = await league();
  const names = ["A1", "A2", "B1", "B2", "C1", "C2"];
  const [day, twin] = [await plan("2030-04-05"), await plan("2030-04-05")];
  const first = await play(day, 1, names, [0, -0.5, 5, 5, 5, 7]);
  const second = await play(day, 2, names.toReversed(), [0, 0, 5, 6, 5, 8]);
  const others = [
    await play(twin, 1, names, [50, 0, 0, 0, 0, 0]),
    await play(await plan("2030-04-12"), 1, names, [100, 0, 0, 0, 0, 0]),
  ];
  const confirm = (match: string) =>
    owner.put(`/matches/${match}/confirmation`, { confirmed: true });
  for (const match of [first, ...others]) expect(outcomeOf(await confirm(match))).toBe("204");
  const path = `/seasons/${fixture.seasonId}/evening?date=2030-04-05`;
  const read = async (more = `&day=${day}`) => (await member.get(path + more)).json();
  const table = (rows) => rows.map(({ rank, name, points }) => `${rank} ${name} ${points}`);

  const early = await read();
  expect(early.matches.map(({ state }) => state)).toEqual(["counted", "draft"]);
  expect(early.matches[0].seats[5]).toMatchObject({ player: { name: "C2" }, points: 7, mvp: true });
  expect(table(early.teams)).toEqual(["1 C 12", "2 B 10", "3 A -0.5"]);
  await confirm(second);
  const late = await read();
  expect(table(late.players).slice(0, 3)).toEqual(["1 B1 11", "2 B2 10", "3 A1 8"]);
  expect(late.players[0]).toMatchObject({ team: { name: "B" }, played: 2, won: 2 });
  expect((await read("")).players[0]).toMatchObject({ name: "A1", points: 58 });
});

test("a game that scores nothing, and a match annulled by lot, are listed and add nothing", async () => {
  const { fixture, plan, play } = await league();
  const names = ["A1", "A2", "B1", "B2", "C1", "C2"];
  const day = await plan("2030-05-03");
  for (const sitting of [1, 2, 3]) {
    const match = await play(day, sitting, names, [0, 0, 0, 0, 0, 5], { unscored: sitting === 1 });
    await owner.put(`/matches/${match}/confirmation`, { confirmed: true });
  }
  const season = `/seasons/${fixture.seasonId}`;
  await owner.post(`${season}/stages/${fixture.stageId}/lots`, { id: randomUUID(), among: 2 });
  const { matches, players } = (await member.get(`${season}/evening?date=2030-05-03`)).json();
  expect(matches[0].state).toBe("unscored");
  expect(matches.map(({ state }) => state).sort()).toEqual(["annulled", "counted", "unscored"]);
  expect(players[0]).toMatchObject({ name: "C2", played: 1, points: 5, mvp: 1 });
});

test("a player's link downloads that player's days, and nobody else's", async () => {
  const { ids, plan } = await league();
  const [own, other] = [await plan("2030-06-07"), await plan("2030-06-14", { due: [ids.A] })];
  await owner.post(`/match-days/${own}/changes`, { type: "check-in", players: [site.player.id] });
  const download = (query: string) => {
    return site.app.inject(`/api/clubs/moon/schedule.ics?key=${site.key}&${query}`);
  };
  const { body } = await download(`player=${site.player.id}`);
  expect(body.match(/^UID:.*/gm)).toEqual([`UID:${own}@fupan`]);
  for (const query of [
    `player=${ids.A1}`,
    `day=${other}`,
    `player=${site.player.id}&day=${other}`,
  ]) {
    expect((await download(query)).statusCode).toBe(404);
  }
});
