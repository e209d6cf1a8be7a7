import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { readRollCall } from "../../../services/league/match-days/roll-call/preview.ts";
import { outcomeOf, testApp } from "../../support/app.ts";

const site = await testApp();
const { owner } = site;
afterAll(site.close);

const players = ["阿青", "豆豆", "小豆豆", "老K", "Tom", "007", "A.J", "AJ", "🐺", "夜枭", "代代"];
const names = [
  ...players.map((name) => ({ name, player: { id: name, name } })),
  { name: "青姐", player: { id: "阿青", name: "阿青" } },
];

/** Each line as its state, with who is meant. */
async function read(text: string): Promise<string> {
  const lines = await readRollCall(text, names, ["夜枭战队", "Red Moon"]);
  const told = lines.map(({ state, players, name, away, guests }) => {
    const who = state === "new" ? name : players.map(({ id }) => id).join("/");
    return [state, who, away && "away", guests && `+${guests}`].filter(Boolean).join(" ");
  });
  return told.join(", ");
}

test.each([
  ...["1. 阿青", "1、阿青", "１．阿青", "①阿青", "1️⃣阿青", "(1) 阿青", "1阿青", "1号 阿青", "阿青"],
  ...["1. 青姐", "1. 阿青🌸", "1. @阿青\u2005", "1.\u3000阿 青", "\uFEFF1. 阿青\r\n2. \r\n"],
  ...["1. 阿青 晚点到", "1. 阿青晚点到", "1. 阿青（8点到）", "1. 阿青8点到", "1. 阿青 夜枭战队"],
  ...["1. 夜枭-阿青", "1. 【夜枭队】阿青", "1. 夜枭战队阿青", "1. red moon 阿青", "1. 阿青 青姐"],
])("%j is 阿青", async (text) => {
  expect(await read(text)).toBe("matched 阿青");
});

test.each([
  ["1. 小豆豆\n2. 老ｋ\n3.007\n4. 🐺", "matched 小豆豆, matched 老K, matched 007, matched 🐺"],
  ["1. 夜枭\n2. 代代 晚到", "matched 夜枭, matched 代代"],
  ["1. 阿青+1\n2. +1", "matched 阿青 +1, new +1"],
  ["1. 阿青 豆豆", "unsure 阿青/豆豆"],
  ["1. 豆豆 替 阿青", "unsure 豆豆/阿青"],
  ["1. 阿青的朋友\n2. 豆豆 待定\n3. 老K？", "unsure 阿青, unsure 豆豆, unsure 老K"],
  ["1. 阿清\n2. doudou\n3. Tom Lee\n4. a j", "unsure 阿青, unsure 豆豆, unsure Tom, unsure A.J/AJ"],
  ["1. 夜枭队-大白 晚点\n2. Mary Ann\n3. 夜枭-小白", "new 大白, new Mary Ann, unsure 夜枭"],
  ["1. 阿青\n2. 豆豆请假\n3. 青姐 来不了", "repeated 阿青, matched 豆豆 away, matched 阿青 away"],
  ["1. 阿青\n请假：\n1. 豆豆\n替补：\n1. 老K", "matched 阿青, matched 豆豆 away, matched 老K"],
  ["请假：豆豆、老K\n1. 阿青", "matched 豆豆 away, matched 老K away, matched 阿青"],
  [
    "#接龙\n1月5日 找阿青报名\n19:00 开始\n例 豆豆\n\n1. 老K",
    "skipped, skipped, skipped, matched 老K",
  ],
  ["1. 老K\n豆豆", "matched 老K, unsure 豆豆"],
  ["#接龙 周五 1. 阿青 2. 豆豆 3. 老K", "matched 阿青, matched 豆豆, matched 老K"],
  ["1.阿青 2.豆豆", "matched 阿青, matched 豆豆"],
  [
    "阿青，晚点到\n豆豆，请假\nTom (can't come)",
    "matched 阿青, matched 豆豆 away, unsure Tom away",
  ],
  ["阿青、豆豆，007", "matched 阿青, matched 豆豆, matched 007"],
])("%j is read as: %s", async (text, told) => {
  expect(await read(text)).toBe(told);
});

test("a roll call is stored whole or not at all, and may be sent twice", async () => {
  const id = randomUUID();
  const path = `/match-days/${id}`;
  await owner.post("/match-days", { id, game: "werewolf", playedOn: "2099-03-06" });
  const add = async (name: string) => (await owner.post("/players", { name })).json().id;
  const [qing, dou] = [await add("阿青"), await add("豆豆")];
  await owner.post(`/players/${qing}/aliases`, { name: "青姐" });
  await owner.post(`${path}/changes`, { type: "check-in", players: [dou] });
  const preview = (text: string) => owner.post(`${path}/roll-call/preview`, { text });
  expect((await preview("1. 青姐\n2. 大白")).json().lines).toMatchObject([
    { state: "matched", players: [{ id: qing, name: "阿青" }] },
    { state: "new", name: "大白" },
  ]);
  expect(outcomeOf(await preview("1. a\n".repeat(401)))).toBe("413 roll-call-too-long");

  const everyone = async () => (await owner.get("/players")).json().players;
  const before = await everyone();
  const send = (newcomers: string[]) => {
    return owner.post(`${path}/changes`, {
      type: "roll-call",
      players: [qing],
      newcomers,
      away: [dou],
    });
  };
  const crowd = Array.from({ length: 300 }, (_, n) => `Guest ${n}`);
  expect(outcomeOf(await send(crowd))).toBe("413 too-many-attendees");
  expect(await everyone()).toEqual(before);
  const replies = await Promise.all([send(["大白", "青姐"]), send(["大白", "青姐"])]);
  for (const reply of replies) {
    const present = reply.json().players.filter((player) => player.present);
    expect(present.map(({ name }) => name)).toEqual(["阿青", "大白"]);
  }
  expect(await everyone()).toHaveLength(before.length + 1);
});
