import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { spreadsheetNames } from "../../../../services/games/werewolf/formats/spreadsheet/names.ts";
import { namesOf, roleNamed } from "../../../../services/games/werewolf/roles/by-name.ts";
import { builtInRoles } from "../../../../services/games/werewolf/roles/index.ts";
import { boardName } from "../../../../services/games/werewolf/rules/presets.ts";
import { addClub, testApp } from "../../../support/app.ts";
import { csvOf, type Rows } from "../../../support/spreadsheets.ts";
import { reason, table } from "../support/match.ts";
import { addPlayed } from "../support/season.ts";
import { read } from "../support/sheets.ts";

const { app, db, close } = await testApp();
afterAll(close);

/** A seat is its role, then its result, then any side: `女巫+`, `平民-狼人`. `*3` repeats it. */
function rowsOf(seats: string, day = "2026-03-06", winner = ""): Rows {
  const cells = seats.split(" ").flatMap((word) => {
    const [, role, sign, side, times = 1] = /^(.+)([+-])([^*]*)(?:\*(\d))?$/.exec(word);
    return Array(Number(times)).fill([role, sign === "+" ? "胜" : "负", side, winner]);
  });
  const heads = ["日期", "局号", "选手", "身份", "结果", "阵营", "胜利阵营"];
  return [heads, ...cells.map((own, index) => [day, "1", `选手${index + 1}`, ...own])];
}

async function newClub() {
  const club = await addClub(app, db, `c${randomUUID().slice(0, 8)}`);
  const { judge } = club;
  async function send(file: Buffer | Rows, query = "") {
    const bytes = Buffer.isBuffer(file) ? file : csvOf(file);
    const type = { "content-type": "application/octet-stream" };
    return (await judge.post(`/tables/import${query}`, bytes, type)).json();
  }
  const matches = async () => (await judge.get("/matches?kind=official")).json().matches;
  return { club, judge, send, matches };
}

const shared = await newClub();
let day = 0;

/** The board, the winner, and each seat that is not on the side of its card; or else the fault. */
async function imported(seats: string, winner = "") {
  const playedOn = new Date(Date.UTC(2026, 0, ++day)).toISOString().slice(0, 10);
  const rows = rowsOf(seats, playedOn, winner).map((row, at) => (at ? row.with(1, `${day}`) : row));
  const report = await shared.send(rows);
  const match = (await shared.matches()).find((each) => each.playedOn === playedOn);
  if (!match) return report.matches[0].remarks[0].code;
  const usual = { wolf: "wolves", god: "good", villager: "good" };
  const changed = match.table
    .filter(({ role, side }) => usual[builtInRoles.find(({ id }) => id === role)?.group] !== side)
    .map(({ role, side }) => `${role}=${side}`);
  return [boardName(match.board).zh, match.seats, match.winner, ...changed].join(" ");
}

test("no name is that of two roles, and a table knows each", () => {
  for (const role of builtInRoles) {
    for (const name of namesOf(role)) {
      expect([roleNamed(name).id, spreadsheetNames.role(name)], name).toEqual([role.id, role.id]);
    }
  }
  const written = ["獵魔人", "詭術師", "邱比特", "恶夜骑士", "Wild Child", "长老"];
  expect(written.map(spreadsheetNames.role)).toEqual([
    "demon-hunter",
    "trickster",
    "cupid",
    "evil-knight",
    "wild-child",
    undefined,
  ]);
});

const puppetPack = "狼人+*2 狼王+ 女巫- 猎人- 守卫-";
const cupidGods = "预言家- 女巫- 猎人- 白痴-";
const treasure = "通灵师- 毒师- 猎人- 蒙面人- 平民-*4";

test.each([
  [`${puppetPack} 预言家- 平民-*4 平民+狼人`, "唯邻是从 12 wolves villager=wolves"],
  [`${puppetPack} 预言家- 平民-*4 平民+好人`, "唯邻是从 12 wolves villager=wolves"],
  [`${puppetPack} 预言家+傀儡 平民-*5`, "唯邻是从 12 wolves seer=wolves"],
  [`${puppetPack} 傀儡+ 平民-*5`, "唯邻是从 12 wolves seer=wolves"],
  ["狼人+*2 傀儡女巫+ 预言家- 平民-*3", "7人2狼 预女 7 wolves witch=wolves"],
  [`${puppetPack} 预言家+ 平民+ 平民-*4`, "outcome-contradicts"],
  ["狼人+*2 女巫+狼人 预言家- 平民-*3", "side-contradicts"],
  [
    "狼人+*2 傀儡女巫+ 傀儡猎人+ 预言家- 平民-*3",
    "8人3狼 预女·傀儡猎人 8 wolves witch=wolves custom:傀儡猎人=wolves",
  ],
  [
    "狼人-*2 觉醒石像鬼- 预言家+ 女巫+ 猎人- 守卫+ 守墓人+ 平民+*4",
    "觉醒石像鬼 12 good hunter=wolves",
  ],
  [`狼人+*3 野孩子+好人 ${cupidGods} 平民-*4`, "预女猎白野 12 wolves wild-child=wolves"],
  [`狼人+*2 狼王+ 盗宝大师+ ${treasure}`, "盗宝大师 12 wolves"],
  [
    `狼人+*3 狼王+ 盗宝- ${treasure.replace("毒师- ", "")}`,
    "盗宝大师 12 wolves treasure-master=good",
  ],
  [
    `狼人+ 狼王+ 盗贼（狼人）+ 丘比特- ${cupidGods} 平民-*4`,
    "盗贼丘比特 12 wolves thief=wolves cupid=good",
  ],
  [
    `狼人+ 狼人- 狼王- 盗贼-好人 丘比特+ ${cupidGods} 平民（情侣）+ 平民-*2`,
    "盗贼丘比特 12 other werewolf=other cupid=other villager=other",
  ],
  [
    `狼人- 狼人+ 狼王+ 盗贼- 丘比特- ${cupidGods} 平民-*3`,
    "盗贼丘比特 12 wolves werewolf=other cupid=other",
  ],
  ["狼人-*4 吹笛者+ 预言家- 女巫- 猎人- 守卫- 平民-*3", "吹笛者 12 other piper=other"],
  ["狼人+*2 盗贼- 预言家- 平民-*3", "7人2狼 预贼·?×2 7 wolves"],
  // These the first release took as the club's own roles.
  ["狼人+*2 丘比特+ 典狱长- 平民-*3", "7人2狼 丘·典狱长 7 wolves cupid=wolves custom:典狱长=good"],
  ["狼人+*2 猎魔人+狼人 魔术师- 平民-*3", "7人3狼 魔·猎魔人 7 wolves custom:猎魔人=wolves"],
  ["狼人+*2 熊-好人*2 平民-*3", "7人2狼 熊·熊 7 wolves custom:熊=good"],
  [
    "狼人+*2 盗贼-好人 盗宝大师+狼人 平民-*3",
    "7人3狼 盗宝大师·盗贼 7 wolves custom:盗贼=good custom:盗宝大师=wolves",
  ],
])("%s is read as %s", async (seats, expected) => {
  expect(await imported(seats)).toBe(expected);
});

test("judged matches with changed sides come back from an export as they were", async () => {
  const [home, away] = [await newClub(), await newClub()];
  const rules = { sheriff: false };
  const played = [
    table("WWW seer VVVVV witch hunter idiot", { ...rules, puppet: true }).night({ puppet: 4 }),
    table("WW awakened-gargoyle seer VVVV witch hunter guard gravekeeper", rules).night({
      convert: 4,
    }),
    table("W wolf-king thief cupid VVVV seer witch hunter idiot | W V", rules).night({
      steal: "werewolf",
      lovers: [1, 5],
    }),
    table(
      "treasure-master WWW wolf-king psychic hunter masked-man VVVV | poisoner dreamer V",
      rules,
    ).night({ card: "villager" }),
  ];
  for (const [index, match] of played.entries()) {
    const over = match.do({ type: "call-result", winner: "wolves", reason });
    await addPlayed(db, home.club, over, { playedOn: `2026-03-0${index + 1}` });
  }
  const told = async ({ matches }) =>
    (await matches()).map(({ board, seats, winner, table }) => ({ board, seats, winner, table }));
  for (const query of ["format=csv&language=en", "format=xlsx&language=zh"]) {
    const file = (await home.judge.get(`/tables/matches?${query}`)).rawPayload;
    await away.send(file);
    expect(await told(away)).toEqual(await told(home));
  }
  expect(await told(away)).toHaveLength(4);
  for (const { id } of await away.matches()) {
    const file = (await away.judge.get(`/matches/${id}/sheet`)).json();
    const { seats, board } = read(file).record.bareResult;
    const listed = (await away.matches()).find((match) => match.id === id);
    expect([board, seats.map(({ side }) => side)]).toEqual([
      listed.board,
      listed.table.map(({ side }) => side),
    ]);
  }
});

test("a table that stored a role as custom finds its match again, even with its date mended", async () => {
  const { send, matches, judge } = await newClub();
  const seats = "狼人+*3 血月+狼人 预言家- 女巫- 猎魔人-好人 丘比特+狼人 平民-*4";
  await send(rowsOf(seats));
  // As the first release stored it.
  const [{ id, table: stored }] = await matches();
  const own = { 4: "custom:血月", 7: "custom:猎魔人", 8: "custom:丘比特" };
  const given = stored.map(({ seat, role, side }) => ({ role: own[seat] ?? role, side }));
  const command = { type: "correct-result", result: { winner: "wolves", seats: given } };
  await judge.post(`/matches/${id}/commands`, { id: "a", command });
  const before = await matches();
  expect(before[0].table[6].role).toBe("custom:猎魔人");

  const again = await send(rowsOf(seats), "?update=1");
  expect(again.matches).toMatchObject([{ fate: "skipped", remarks: [] }]);
  expect(await matches()).toEqual(before);
  const file = (await judge.get(`/matches/${before[0].id}/sheet`)).json();
  expect(read(file).record.bareResult.board).toBe(before[0].board);

  await send(rowsOf(seats, "2026-03-07"), "?update=1");
  expect(await matches()).toMatchObject([{ id: before[0].id, playedOn: "2026-03-07" }]);
});
