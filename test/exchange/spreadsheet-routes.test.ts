import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";
import { afterAll, expect, test } from "vitest";
import { type Dice, drawOne, seededDice } from "../../services/engine/dice.ts";
import { games } from "../../services/games/index.ts";
import { verifyMatches } from "../../services/matches/verify.ts";
import { exampleText } from "../games/werewolf/support/sheets.ts";
import { digestOf } from "../server/permissions/setup.ts";
import { addClub, type TestCaller, testApp } from "../support/app.ts";
import {
  csvOf,
  exampleRows,
  mapColumn,
  type Rows,
  sheetXml,
  withCell,
  without,
  workbookOf,
} from "../support/spreadsheets.ts";

const { app, db, close } = await testApp();
afterAll(close);
const newClub = () => addClub(app, db, `c${randomUUID().slice(0, 8)}`);
const rows = exampleRows();

function send(caller: TestCaller, path: string, file: Buffer | Rows) {
  const bytes = Buffer.isBuffer(file) ? file : csvOf(file);
  return caller.post(path, bytes, { "content-type": "application/octet-stream" });
}
const importing = async (caller: TestCaller, file: Buffer | Rows) =>
  (await send(caller, "/tables/import", file)).json();
const fatesIn = (report) => report.matches.map(({ fate }) => fate);

async function pointsIn(caller: TestCaller, report) {
  const { players } = (await caller.get(`/seasons/${report.seasons[0].id}/standings`)).json();
  return Object.fromEntries(players.map(({ name, points }) => [name, points]));
}

function totalsOf([, ...seats]: Rows) {
  const totals = {};
  for (const cells of seats) totals[cells[7]] = (totals[cells[7]] ?? 0) + Number(cells[17]);
  return totals;
}

test("a table is previewed, imported, and imported again to no effect", async () => {
  const { judge } = await newClub();
  await judge.post("/players", { name: "阿青" });
  const empty = await digestOf(db);
  const preview = (await send(judge, "/tables/preview", rows)).json();
  expect(await digestOf(db)).toEqual(empty);
  expect(preview).toMatchObject({
    knownPlayers: 1,
    unknownRoles: ["九尾狐"],
    seasons: [{ name: "2026春季", isNew: true, matches: 3 }],
  });
  expect(preview.newPlayers.toSorted()).toEqual(
    Object.keys(totalsOf(rows))
      .filter((name) => name !== "阿青")
      .sort(),
  );

  const raced = await Promise.all([importing(judge, rows), importing(judge, rows)]);
  expect(raced.flatMap(fatesIn).sort().join()).toBe("skipped,skipped,skipped,stored,stored,stored");
  expect(await pointsIn(judge, raced[0])).toEqual(totalsOf(rows));
  const full = await digestOf(db);
  const again = await importing(
    judge,
    workbookOf({ 成绩: sheetXml([rows[0], ...rows.slice(1).reverse()]) }),
  );
  expect(fatesIn(again)).toEqual(["skipped", "skipped", "skipped"]);
  expect(await digestOf(db)).toEqual(full);
});

test("a table's stages follow the calendar, with no empty one before them", async () => {
  const { judge } = await newClub();
  const [heads, ...seats] = rows;
  const staged = seats.map((cells) => [...cells, cells[2] === "2026-03-06" ? "小组赛" : "决赛"]);
  const report = await importing(judge, [[...heads, "阶段"], ...staged.toReversed()]);
  const season = (await judge.get(`/seasons/${report.seasons[0].id}`)).json();
  expect(season.stages.map(({ name }) => name)).toEqual(["小组赛", "决赛"]);
  expect(season.currentStageId).toBe(season.stages[1].id);
});

test("a mended table adds the match that was refused, and the points that changed", async () => {
  const { judge } = await newClub();
  expect(fatesIn(await importing(judge, withCell(rows, 30, "结果", "?")))).toEqual([
    "stored",
    "stored",
    "refused",
  ]);
  const mended = withCell(rows, 2, "单局积分", "9.125");
  const report = await importing(judge, without(mended, "违规分"));
  expect(fatesIn(report)).toEqual(["scored", "scored", "stored"]);
  expect(await pointsIn(judge, report)).toEqual(totalsOf(mended));

  const foul = { kind: "foul", matchId: report.matches[0].id, seat: 1, points: -1, reason: "Late" };
  await judge.post(`/seasons/${report.seasons[0].id}/entries`, { id: randomUUID(), ...foul });
  expect((await importing(judge, rows)).matches[0].remarks).toMatchObject([
    { row: 2, column: "R", code: "also-in-ledger" },
  ]);

  const strangers = await importing(
    judge,
    mapColumn(rows, "选手", (name) => `另一位${name}`),
  );
  expect(strangers.matches.map(({ remarks }) => remarks[0].code)).toEqual(
    Array(3).fill("number-taken"),
  );
});

test("rows with the id of a match that bots played do not call it void", async () => {
  const { judge } = await newClub();
  const sheet = { ...JSON.parse(exampleText), bots: true };
  const { id } = (await send(judge, "/matches/import", Buffer.from(JSON.stringify(sheet)))).json();
  const seats = sheet.seats.map(({ player, role }) => [id, sheet.playedOn, player, role, "好人"]);
  const report = await importing(judge, [
    ["对局编号", "日期", "选手", "身份", "胜利阵营"],
    ...seats,
  ]);
  expect(report.matches).toMatchObject([{ id, fate: "skipped", remarks: [] }]);
});

test("rows for a recorded match name its seats, add their points and list what differs", async () => {
  const { judge } = await newClub();
  const sheet = JSON.parse(exampleText);
  const unnamed = { ...sheet, seats: sheet.seats.map(({ seat, role }) => ({ seat, role })) };
  const { id } = (
    await send(judge, "/matches/import", Buffer.from(JSON.stringify(unnamed)))
  ).json();
  const tableOf = (number: number, roles: string[]) => {
    return roles.map((role, index) => [
      sheet.playedOn,
      `${number}`,
      `选手${index}`,
      role,
      "好人",
      `${index}`,
    ]);
  };
  const roles = sheet.seats.map(({ role }) => role);
  const seer = roles.indexOf("seer");
  const table = [
    ["日期", "局号", "选手", "身份", "胜利阵营", "单局积分"],
    ...tableOf(1, roles.toReversed()),
    ...tableOf(2, roles.with(seer, "通灵师")),
  ];
  const report = (await send(judge, "/tables/import?season=秋季", table)).json();
  expect(report.matches).toMatchObject([
    { fate: "stored", remarks: [] },
    {
      fate: "scored",
      id,
      remarks: [{ row: roles.length + seer + 2, column: "D", code: "disagreement" }],
    },
  ]);
  expect(await pointsIn(judge, report)).toMatchObject({ 选手1: 2, 选手5: 10 });
  const [recorded] = (await judge.get("/matches"))
    .json()
    .matches.filter((match) => match.id === id);
  expect(recorded.table[seer]).toMatchObject({ role: "seer", player: { name: `选手${seer}` } });
  expect(await importing(judge, table)).toMatchObject({
    matches: [{ fate: "skipped" }, { fate: "skipped" }],
    seasons: [{ name: "秋季" }],
  });
  const late = { ...unnamed, title: "另一份", playedOn: "2026-05-01" };
  const [made] = (
    await importing(
      judge,
      mapColumn(table, "日期", () => late.playedOn).map((cells) =>
        cells.map((cell) => (cell === "通灵师" ? "seer" : cell)),
      ),
    )
  ).matches.slice(1);
  expect(
    (await send(judge, "/matches/import", Buffer.from(JSON.stringify(late)))).json().resembles,
  ).toBe(made.id);
  expect((await verifyMatches(db, games)).faults).toEqual([]);
});

test.each([
  ["csv", "zh"],
  ["xlsx", "en"],
])("an export as %s in %s reads back in, and holds no formula", async (format, language) => {
  const [home, away] = [await newClub(), await newClub()];
  const table = mapColumn(
    rows,
    "选手",
    (name) => ({ 阿青: "=1+1", 小白: "@小白", 豆豆: "-豆豆" })[name] ?? name,
  );
  const report = await importing(home.judge, table);
  const season = report.seasons[0].id;
  const download = async (path: string) =>
    (await home.member.get(`${path}format=${format}&language=${language}`)).rawPayload;

  const file = await download(`/tables/matches?season=${season}&`);
  expect(fatesIn(await importing(home.judge, file))).toEqual(["skipped", "skipped", "skipped"]);
  expect(await pointsIn(away.judge, await importing(away.judge, file))).toEqual(totalsOf(table));

  const figures = await download("/tables/players?");
  const standings = await download(`/seasons/${season}/standings/table?`);
  const cellsOf = (bytes: Buffer) =>
    format === "csv" ? parse(bytes, { bom: true, cast: true }) : readSheet(bytes);
  const name = format === "csv" ? "'=1+1" : "=1+1";
  for (const bytes of [file, figures, standings]) {
    expect((await cellsOf(bytes)).flat()).toContain(name);
    if (format === "csv") expect(bytes.toString("hex", 0, 3)).toBe("efbbbf");
  }
  const lineOf = async (bytes: Buffer) =>
    (await cellsOf(bytes)).find((cells) => cells.includes(name));
  expect((await lineOf(standings)).slice(1, 5)).toEqual([name, "青龙", totalsOf(table)["=1+1"], 3]);
  const wins = table.filter((cells) => cells[7] === "=1+1" && cells[10] === "胜").length;
  expect((await lineOf(figures)).slice(1, 5)).toEqual([
    3,
    Number(((100 * wins) / 3).toFixed(1)),
    wins,
    3,
  ]);
});

/** One match, with a fault that no reading can mend, and then any harm at all to its other cells. */
function malformed(dice: Dice): Buffer {
  const junk = [
    "\u0001?",
    "💥",
    "#REF!x",
    "x".repeat(3_000),
    "1e999",
    "__proto__",
    "'; drop table matches",
    "<b>",
    "13月",
  ];
  const pick = (items) => drawOne(items, dice);
  const head = pick(["座位号", "结果", "胜利阵营", "阵营", "投票分", "单局积分", "MVP"]);
  let table = withCell(rows.slice(0, 13), 2 + dice(12), head, pick(junk));
  for (let harms = dice(4); harms > 0; harms--) {
    table = withCell(
      table,
      2 + dice(12),
      pick(["战队名", "备注", "板型", "SVP"]),
      pick([...junk, "\0", "\ud83d", '"']),
    );
  }
  const file = dice(2) ? csvOf(table) : workbookOf({ 成绩: sheetXml(table) });
  if (dice(3) > 0) return file;
  const noise = Buffer.from(Array.from({ length: dice(200) }, () => dice(256)));
  return Buffer.concat([
    file.subarray(0, dice(300)),
    noise,
    file.subarray(file.length - dice(300)),
  ]);
}

test("no malformed table crashes an import, or stores anything", async () => {
  const { judge } = await newClub();
  const before = await digestOf(db);
  for (let seed = 0; seed < 200; seed++) {
    const reply = await send(judge, "/tables/import", malformed(seededDice(seed)));
    const fates =
      reply.statusCode === 200 ? [...new Set(fatesIn(reply.json()))].join() : reply.statusCode;
    expect(["refused", 400, 413], `seed ${seed}: ${reply.body.slice(0, 300)}`).toContain(fates);
  }
  expect(await digestOf(db)).toEqual(before);
});
