import { describe, expect, test } from "vitest";
import { seededDice, shuffle } from "../../services/engine/dice.ts";
import { spreadsheetLimits } from "../../services/exchange/spreadsheets/limits.ts";
import { parseDay } from "../../services/exchange/spreadsheets/read/dates.ts";
import { readSpreadsheet } from "../../services/exchange/spreadsheets/read/read.ts";
import {
  csvOf,
  exampleRows,
  exampleTable,
  mapColumn,
  type Rows,
  sheetXml,
  withCell,
  without,
  workbookOf,
} from "../support/spreadsheets.ts";

const rows = exampleRows();
const [heads, ...body] = rows;

/** All that is read of the matches, whatever the order of their rows. */
async function matchesIn(file: Buffer | Rows) {
  const { entries } = await readSpreadsheet(Buffer.isBuffer(file) ? file : csvOf(file));
  return entries
    .map(({ match, remarks }) => {
      if (!match) throw new Error(JSON.stringify(remarks));
      const seats = match.seats.map(({ line: _, ...seat }) => seat);
      const { fingerprint, playedOn, season, result } = match;
      return { fingerprint, playedOn, season, result, seats };
    })
    .sort((one, other) => one.fingerprint.localeCompare(other.fingerprint));
}

const clean = await matchesIn(exampleTable);

function inGb18030(text: string): Buffer {
  const decoder = new TextDecoder("gb18030");
  const codes = new Map<string, number[]>();
  for (let lead = 0x81; lead < 0xff; lead++) {
    for (let trail = 0x40; trail < 0xff; trail++)
      codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return Buffer.from(
    [...text].flatMap((letter) => (letter < "\x80" ? letter.charCodeAt(0) : codes.get(letter))),
  );
}

const text = csvOf(rows).toString();
const blankedBelow = (table: Rows, head: string, every: number) => {
  return mapColumn(table, head, (cell, row) => ((row - 2) % every === 0 ? cell : ""));
};
const merged = [
  ["赛事名称", 36],
  ["赛季", 36],
  ["日期", 24],
  ["局号", 12],
  ["板型", 12],
  ["胜利阵营", 12],
].reduce((table, [head, every]) => blankedBelow(table, head, every), rows);
const respelt = (table: Rows, words: Record<string, string>) =>
  table.map((cells) => cells.map((cell) => words[cell] ?? cell));
const english =
  `competition_name season_name played_on game_no format seat team_name player_name role camp
  result winning_camp result_points vote_points behavior_points special_points adjustment_points
  points_earned mvp_player_name svp_player_name scapegoat_player_name notes`.split(/\s+/);
const mvps = body.filter((cells) => cells[18] === "是").map((cells) => cells[7]);
const formulas = heads.map((head) =>
  ["阵营", "结果", "胜利阵营", "单局积分"].includes(head) ? "=A1" : "",
);

test("the example reads as it is written", () => {
  const match = clean.find(({ playedOn }) => playedOn === "2026-03-13");
  const fox = body.findIndex((cells) => cells[8] === "九尾狐");
  expect(match.result.winner).toBe("good");
  expect(match.result.seats[fox - 24]).toMatchObject({
    role: "custom:九尾狐",
    side: "good",
    won: true,
    survived: null,
  });
  expect(match.seats.map(({ player, given }) => [player, given.total])).toEqual(
    body.slice(24).map((cells) => [cells[7], Number(cells[17]) * 1000]),
  );
});

test.each<[string, Buffer | Rows]>([
  ["GB18030", inGb18030(text)],
  ["UTF-16 with tabs, as Excel saves it", Buffer.from(`\ufeff${csvOf(rows, "\t")}`, "utf16le")],
  ["UTF-16 with no mark", Buffer.from(text, "utf16le").swap16()],
  [
    "semicolons and decimal commas",
    csvOf(
      rows.map((cells) => cells.map((cell) => cell.replace(".", ","))),
      ";",
    ),
  ],
  [
    "a title, empty rows and a total",
    [["春季联赛成绩"], [], heads, ...body.slice(0, 5), [""], ...body.slice(5), ["合计"]],
  ],
  ["the heads again on each page", [...rows.slice(0, 13), heads, ...rows.slice(13)]],
  ["formulas filled down", [...rows, ...Array(1_000).fill(formulas)]],
  [
    "what those formulas show",
    [...rows, heads.map((head) => ({ 阵营: "好人", 结果: "负", 单局积分: "0" })[head] ?? "")],
  ],
  ["merged cells", merged],
  [
    "any order of rows and columns",
    [heads, ...shuffle(body, seededDice(1))].map((cells) => cells.toReversed()),
  ],
  [
    "full-width digits",
    rows.map((cells) =>
      cells.map((cell) =>
        /^[-\d.]+$/.test(cell)
          ? cell.replace(/./g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0))
          : cell,
      ),
    ),
  ],
  [
    "two ways to write one date and number",
    withCell(withCell(rows, 5, "日期", "2026年3月6日"), 6, "局号", "第1局"),
  ],
  [
    "other names for roles",
    respelt(rows, { 平民: "村民", 白痴: "愚者", 预言家: "預言家", 女巫: "Witch" }),
  ],
  [
    "English heads and words",
    [english, ...respelt(body, { 好人: "villagers", 胜: "win", 负: "loss" })],
  ],
  ["an award by name", mapColumn(rows, "MVP", (_, row) => mvps[Math.floor((row - 2) / 12)])],
  ["no sides, winner or total", withCell(without(rows, "胜利阵营", "单局积分"), 2, "阵营", "")],
  ["only results", without(rows, "阵营", "胜利阵营")],
  ["a foul as the amount to take off", mapColumn(rows, "违规分", (cell) => cell.replace("-", ""))],
  [
    "a workbook after a sheet of notes",
    workbookOf({ 说明: sheetXml([["请勿修改"]]), 成绩: sheetXml(rows) }),
  ],
  [
    "a sheet a day",
    workbookOf({ 一: sheetXml(rows.slice(0, 25)), 二: sheetXml([heads, ...rows.slice(25)]) }),
  ],
  [
    "a workbook's merges",
    workbookOf({ 成绩: sheetXml(merged, ["A2:A37", "B2:B37", "C2:C25", "D2:D13"]) }),
  ],
  [
    "formulas that were never worked out",
    workbookOf({ 成绩: sheetXml([...mapColumn(rows, "单局积分", () => "=A1"), formulas]) }),
  ],
  [
    "days counted from 1904",
    workbookOf(
      { 成绩: sheetXml(respelt(rows, { "2026-03-06": "44625", "2026-03-13": "44632" })) },
      'date1904="1"',
    ),
  ],
])("%s reads like the clean table", async (_, file) => {
  expect(await matchesIn(file)).toEqual(clean);
});

test.each([
  "2026/3/6",
  "2026.03.06",
  "20260306",
  "26年3月6日",
  "二〇二六年三月六日",
  "46087",
  "46087.8",
  "2026-03-06T00:00:00",
  "2026年3月6日（周五） 19:30",
  "6 Mar 2026",
  "March 6th, 2026",
])("%s is a date", (cell) => expect(parseDay(cell, null, false)).toBe("2026-03-06"));

test("03/06/2026 is read only where another date shows the order", async () => {
  expect(parseDay("03/06/2026", null, false)).toBeNull();
  const american = respelt(rows, { "2026-03-06": "03/06/2026", "2026-03-13": "03/13/2026" });
  expect(await matchesIn(american)).toEqual(clean);
});

describe("a fault is named by row and column, and refuses its own match alone", () => {
  const rowOf = (role: string) => body.findIndex((cells) => cells[8] === role) + 2;
  const [seer, witch] = [rowOf("预言家"), rowOf("女巫")];
  const [mvp] = body.flatMap((cells, index) => (cells[18] ? index + 2 : []));
  test.each<[Buffer | Rows, string]>([
    [withCell(rows, 5, "胜利阵营", "狼人"), "5 L contradiction"],
    [withCell(rows, seer, "结果", "负"), `${seer} K outcome-contradicts`],
    [withCell(rows, seer, "阵营", "狼人"), `${seer} J side-contradicts`],
    [withCell(rows, witch, "身份", "预言家"), `${Math.max(seer, witch)} I role-twice`],
    [withCell(rows, 5, "座位号", "3"), "5 F seat-listed-twice"],
    [withCell(rows, 5, "选手", body[0][7]), "5 H player-seated-twice"],
    [withCell(rows, 5, "选手", ""), "5 H empty-cell"],
    [withCell(rows, 5, "投票分", "半分"), "5 N bad-cell"],
    [withCell(rows, 5, "投票分", "1,500"), "5 N bad-cell"],
    [workbookOf({ 成绩: sheetXml(withCell(rows, 5, "投票分", "#REF!")) }), "5 N bad-cell"],
    [withCell(rows, 5, "单局积分", "99"), "5 R wrong-sum"],
    [withCell(rows, 5, "MVP", "路人"), "5 S bad-cell"],
    [withCell(rows, 13, "MVP", mvp === 13 ? body[0][7] : "是"), "13 S award-twice"],
    [withCell(rows, 13, "日期", "2026-03-07"), "13 C contradiction"],
    [withCell(rows, 13, "日期", "3月6日"), "13 C bad-cell"],
    [rows.toSpliced(4, 1), "5 F seat-missing"],
    [mapColumn(rows, "板型", () => "标准局").toSpliced(12, 1), "2 F seat-missing"],
  ])("%#", async (file, fault) => {
    const { entries } = await readSpreadsheet(Buffer.isBuffer(file) ? file : csvOf(file));
    const fates = entries.map(({ match, remarks: [remark] }) =>
      match ? "read" : `${remark.row} ${remark.column} ${remark.code}`,
    );
    expect(fates).toEqual([fault, "read", "read"]);
  });
});

test("a winner with no points is read as 0, with a warning; a loser needs none", async () => {
  const totals = without(rows, "胜负分", "投票分", "行为分", "特殊分", "违规分");
  const { entries } = await readSpreadsheet(
    csvOf(withCell(withCell(totals, 2, "单局积分", ""), 3, "单局积分", "")),
  );
  expect(entries[0].match.seats[0].given).toEqual({ total: 0 });
  expect(entries.flatMap(({ remarks }) => remarks)).toMatchObject([
    { row: 2, column: "M", code: "winner-unscored" },
  ]);
});

test("a Sanguosha table gives identities, generals and the one Usurper who won", async () => {
  const seats = [
    "主 曹操 负",
    "忠臣 界关羽 负",
    "反 张飞 负",
    "反贼 貂蝉 负",
    "内奸 吕布 胜",
    "内 华佗 负",
  ];
  const table = [
    ["选手", "身份", "武将", "结果"],
    ...seats.map((seat, index) => [`玩家${index}`, ...seat.split(" ")]),
  ];
  const [{ result }] = await matchesIn(table);
  expect(result).toMatchObject({ winner: "usurper", board: "6,two-usurpers" });
  expect(result.seats.map(({ won }) => won)).toEqual([false, false, false, false, true, false]);
  expect(result.seats[1]).toMatchObject({
    role: "minister",
    figures: { general: "custom:界关羽" },
  });
});

test("a workbook is read whatever follows its end", async () => {
  const padded = Buffer.concat([workbookOf({ 成绩: sheetXml(rows) }), Buffer.from("\n</html>")]);
  expect((await readSpreadsheet(padded)).entries).toHaveLength(3);
});

describe("a file is refused whole, with advice", () => {
  const bomb = () => workbookOf({ 成绩: " ".repeat(spreadsheetLimits.unpackedBytes + 1) });
  const understated = (zip: Buffer) => {
    zip.writeUInt32LE(100, zip.lastIndexOf("PK\x01\x02") + 24);
    return zip;
  };
  test("a workbook that unpacks past the limit, whatever size it states", async () => {
    const zip = bomb();
    for (const file of [Buffer.from(zip), understated(zip)]) {
      await expect(readSpreadsheet(file)).rejects.toMatchObject({ refusal: { code: "too-large" } });
    }
  });

  test.each([
    ["old-workbook", Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["damaged-workbook", workbookOf({ 成绩: sheetXml(rows) }).subarray(0, 900)],
    ["no-heads", csvOf(without(rows, "身份"))],
    ["no-rows", csvOf([heads])],
    ["head-twice", csvOf(rows.map((cells, index) => [...cells, index === 0 ? "选手" : "某人"]))],
    ["bad-csv", Buffer.from(text.replace("发言超时", '"发言超时'))],
    ["too-many-rows", Buffer.from(`选手,身份,结果\n${"a,b,c\n".repeat(spreadsheetLimits.rows)}`)],
  ])("%s", async (code, file) => {
    await expect(readSpreadsheet(file)).rejects.toMatchObject({ refusal: { code } });
  });
});
