import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { drawOne, seededDice } from "../../services/engine/dice.ts";
import { games } from "../../services/games/index.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { addClub, testApp } from "../support/app.ts";
import {
  csvOf,
  exampleRows,
  mapColumn,
  type Rows,
  withCell,
  without,
} from "../support/spreadsheets.ts";

const { app, db, close } = await testApp();
afterAll(close);

const input = (name: string) =>
  readFileSync(new URL(`../exchange/inputs/${name}`, import.meta.url));
const rows = exampleRows();

async function newClub() {
  const { judge } = await addClub(app, db, `c${randomUUID().slice(0, 8)}`);
  const get = async (path: string) => (await judge.get(path)).json();
  async function send(file: Buffer | Rows, query = "") {
    const bytes = Buffer.isBuffer(file) ? file : csvOf(file);
    const type = { "content-type": "application/octet-stream" };
    return (await judge.post(`/tables/import${query}`, bytes, type)).json();
  }
  /** All that a reader of the standings and of the list of matches is shown, less ids. */
  async function shown({ seasons }) {
    const { players, teams } = await get(`/seasons/${seasons[0].id}/standings`);
    const season = await get(`/seasons/${seasons[0].id}`);
    const line = ({ rank, name, team, points, played, won, mvp, svp, scapegoat }) => {
      return [rank, name, team?.name, points, played, won, mvp, svp, scapegoat].join();
    };
    const { matches } = await get("/matches?kind=official");
    return {
      players: players.map(line).sort(),
      teams: teams.map(line).sort(),
      parts: [...season.teams, ...season.stages].map(({ name }) => name).sort(),
      matches: matches.map(({ title, playedOn, winner, table }) => {
        return [
          title,
          playedOn,
          winner,
          table.map(({ player, role }) => player.name + role),
        ].join();
      }),
    };
  }
  return { judge, get, send, shown };
}

async function cleanly(file: Buffer | Rows) {
  const club = await newClub();
  return club.shown(await club.send(file));
}

const fatesIn = (report) => report.matches.map(({ fate }) => fate);
const offers = (report) => report.matches.some(({ update }) => update === "offered");

/** Imports both, and takes the step if one is offered. */
async function mended(spoilt: Buffer | Rows, right: Buffer | Rows) {
  const club = await newClub();
  await club.send(spoilt);
  const report = await club.send(right);
  const shown = await club.shown(offers(report) ? await club.send(right, "?update=true") : report);
  const again = await club.send(right, "?update=true");
  expect(again.matches.filter(({ fate, update }) => fate !== "skipped" || update)).toEqual([]);
  return shown;
}

const slips = ["", "?", "7", "2026-03-09", "好人", "狼人", "是", "别的"];
const seatless = without(rows, "座位号", "板型", "阵营", "胜利阵营", "违规分");

test.each([
  ["with seats", rows],
  ["with no seats", seatless],
])("any spoilt cell of a table %s, once mended, gives a clean import", async (_, table) => {
  const clean = await cleanly(table);
  const dice = seededDice(1);
  const [heads, ...seats] = table;
  for (const [column, head] of heads.entries()) {
    const row = 2 + dice(seats.length);
    const slip = dice(2) ? drawOne(slips, dice) : drawOne(seats, dice)[column];
    const shown = await mended(withCell(table, row, head, slip), table);
    expect(shown, `${head} of row ${row} was "${slip}"`).toEqual(clean);
  }
});

const inSecond = (head: string, change: (cell: string) => string) => {
  return mapColumn(rows, head, (cell, row) => (row >= 14 && row <= 25 ? change(cell) : cell));
};
const swapped = (one: string, other: string) => (cell: string) => (cell === one ? other : one);
const noResults = without(rows, "结果");

test.each([
  ["day", inSecond("日期", () => "2026-03-20"), rows],
  [
    "day and player",
    withCell(
      inSecond("日期", () => "2026-03-20"),
      14,
      "选手",
      "别人",
    ),
    rows,
  ],
  ["number", inSecond("局号", () => "9"), rows],
  ["season", inSecond("赛季", () => "2026秋季"), rows],
  ["winner", without(inSecond("胜利阵营", swapped("好人", "狼人")), "结果"), noResults],
  ["player", withCell(rows, 2, "选手", "米立"), rows],
  ["team", withCell(rows, 2, "战队名", "朱鹊"), rows],
  ["last row", seatless.toSpliced(24, 1), seatless],
  ["date in one row", input("one-bad-date.csv"), input("one-bad-date-mended.csv")],
  ["day, as a league sent it,", input("wrong-day.csv"), input("wrong-day-mended.csv")],
])("a match with a wrong %s ends as in a clean import", async (_, spoilt, right) => {
  expect(await mended(spoilt, right)).toEqual(await cleanly(right));
});

test("one bad date holds back its whole match", async () => {
  const report = await (await newClub()).send(input("one-bad-date.csv"));
  expect(fatesIn(report)).toEqual(["stored", "refused"]);
  expect(report.matches[1].remarks).toMatchObject([{ row: 14, column: "B", code: "bad-cell" }]);
});

test("a match under another day waits for the update, which is a correction in its log", async () => {
  const { send, get } = await newClub();
  await send(input("wrong-day.csv"));
  const { matches } = await send(input("wrong-day-mended.csv"));
  expect(matches[1]).toMatchObject({ fate: "skipped", remarks: [{ code: "stored-otherwise" }] });
  await send(input("wrong-day-mended.csv"), "?update=true");
  const { events } = await get(`/matches/${matches[1].id}`);
  expect(events.map(({ command }) => command.type)).toEqual(["open-result", "describe"]);
  expect((await verifyMatches(db, games)).faults).toEqual([]);
});

test("a voided match says so, and the update brings it back", async () => {
  const { judge, send, shown } = await newClub();
  const first = await send(rows);
  const whole = await shown(first);
  const command = { type: "classify", kind: "void" };
  await judge.post(`/matches/${first.matches[0].id}/commands`, { id: "v", command });
  const [voided] = (await send(rows)).matches;
  expect(voided).toMatchObject({ fate: "skipped", update: "offered", remarks: [{ code: "void" }] });
  expect(await shown(await send(rows, "?update=true"))).toEqual(whole);
});

test("a room tells tables apart, and finds a match that was stored without its room", async () => {
  const { send } = await newClub();
  const lines = String(input("two-rooms-zh.csv")).trim().split(/\r?\n/);
  const table = lines.map((line) => line.split(","));
  await send(
    without(
      table.filter((cells, index) => index === 0 || cells[2] === "东屋"),
      "房间",
    ),
  );
  expect(fatesIn(await send(table))).toEqual(["skipped", "stored"]);
});

test("a day's matches go by their number", async () => {
  const { send, get } = await newClub();
  await send(input("games-out-of-order.csv"));
  const titles = (await get("/matches")).matches.map(({ title }) => title);
  expect(titles).toEqual(["第3局", "第2局", "第1局"]);
});

test("all of a match's faults are shown at once", async () => {
  const spoilt = withCell(
    withCell(withCell(rows, 3, "结果", "?"), 5, "投票分", "x"),
    6,
    "选手",
    "",
  );
  const [{ remarks }] = (await (await newClub()).send(spoilt)).matches;
  expect(remarks.map(({ column, row }) => column + row)).toEqual(["K3", "N5", "H6"]);
});

test.each(["judge-grid.docx", "transcript.txt"])(
  "%s is no kind of file that is read",
  async (name) => {
    const { judge } = await newClub();
    for (const path of ["/tables/import", "/matches/import"]) {
      const reply = await judge.post(path, input(name), { "content-type": "text/x" });
      expect(reply.json().error.message).toMatch(/^This kind of file is not read.*\.xlsx.*\.json/);
    }
  },
);

test("names are read as they were written, and a guessed encoding is told", async () => {
  const { send } = await newClub();
  expect((await send(input("emoji-names.xlsx"))).newPlayers).toEqual(
    expect.arrayContaining(["米粒🐺", "𠮷田"]),
  );
  const big5 = await (await newClub()).send(input("big5-english-heads.csv"));
  expect([big5.encoding, big5.newPlayers.includes("張雅婷")]).toEqual(["big5", true]);
  const chosen = await (await newClub()).send(input("big5-english-heads.csv"), "?encoding=gb18030");
  expect([chosen.encoding, chosen.newPlayers.includes("張雅婷")]).toEqual(["gb18030", false]);
});
