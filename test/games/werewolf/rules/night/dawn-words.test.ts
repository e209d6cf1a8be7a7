import { expect, test } from "vitest";
import { explainNight } from "../../../../../services/games/werewolf/words/dawn.ts";
import { lastDawn } from "../../support/dawn.ts";
import { guarded, type Match, standard, table } from "../../support/match.ts";

function explained(match: Match, language = "zh") {
  const { before, dawn } = lastDawn(match);
  return explainNight(before, dawn).map((sentence) => sentence[language]);
}

const noSheriff = { sheriff: false };
const secondNight = (layout: string) => table(layout, noSheriff).night().exile(null);
const magic = "trickster WWW VVVV seer witch magician prince";
const ball = "masquerader WWW VVVV seer witch dancer idiot";

test("a moved knife tells the seat named and the seat hit", () => {
  const match = table(magic).night({ swap: [5, 8], kill: 5 });
  expect(explained(match)).toEqual(["狼人刀5号，被魔术师换到8号，8号出局。"]);
  expect(explained(match, "en")).toEqual([
    "The wolves knife seat 5; the magician moves it to seat 8, and seat 8 dies.",
  ]);
});

test("a near miss names what stopped the blow, and a quiet night has nothing to tell", () => {
  const night = (acts) => explained(table(guarded).night(acts));
  expect(night({ kill: 5, guard: 5 })).toEqual(["狼人刀5号，被守卫挡下。"]);
  expect(night({ kill: 5, save: true })).toEqual(["狼人刀5号，被女巫救下。"]);
  expect(night({ kill: 5, guard: 5, save: true })).toEqual(["狼人刀5号，同守同救，5号出局。"]);
  expect(night({ guard: 5, check: 1 })).toEqual([]);
});

test("a seat hit twice is told to die of the cause that is stored", () => {
  expect(explained(table(standard).night({ kill: 5, poison: 5 }))).toEqual([
    "狼人刀5号，5号的死因记为被毒。",
    "女巫毒5号，5号出局。",
  ]);
});

test("a ruled dawn is explained as ruled", () => {
  expect(explained(table(standard).night({ kill: 5, ruled: [6] }))).toEqual([
    "狼人刀5号，法官裁定5号不出局。",
    "法官裁定6号出局。",
  ]);
});

test("a seat that is disqualified after the knife was not spared by any ruling", () => {
  const knifed = table(standard).night({ kill: 5 }, "seer");
  const match = knifed.do({ type: "disqualify", seats: [5] }).night();
  expect(explained(match)).toEqual(["狼人刀5号，5号已经出局。"]);
});

test("a dance tells the mask and the odd one out", () => {
  expect(explained(secondNight(ball).night({ dance: [2, 3, 5], mask: 3 }))).toEqual([
    "舞者选2、3、5号共舞，3号戴着面具算作好人，只有2号是狼人，2号出局。",
  ]);
  expect(explained(secondNight(ball).night({ dance: [5, 6, 11], kill: 5, poison: 11 }))).toEqual([
    "舞者选5、6、11号共舞，三人同一阵营。",
    "狼人刀5号，5号因共舞免死。",
    "女巫毒11号，11号舞者不受伤害。",
  ]);
});

test("a trade tells each choice, and what two betrayals turned", () => {
  const prison = secondNight("warden WWW VVVV seer witch hunter idiot");
  expect(explained(prison.night({ trade: { 5: "deal", 6: "betray" } }))).toEqual([
    "典狱长选5、6号交易，5号选择交易，6号选择背叛，5号出局。",
  ]);
  expect(explained(prison.night({ trade: { 5: "betray", 10: "betray" }, poison: 2 }))[1]).toBe(
    "女巫毒2号，因交易落到5号，5号出局。",
  );
});

test("a reflection names who turned it", () => {
  const knight = table("evil-knight WWW VVVV seer witch hunter guard");
  expect(explained(knight.night({ check: 1 }))).toEqual(["预言家验1号，被恶灵骑士反伤，9号出局。"]);
  const queen = table("eclipse-queen WWW VVVV seer witch guard prince");
  expect(explained(queen.night({ eclipse: 2, poison: 2 }))).toEqual([
    "女巫毒2号，被蚀时狼妃反弹给自己，10号出局。",
  ]);
});

test("an act that fails says why, once", () => {
  const witch = table("WWWW witch VVVV seer hunter idiot", { puppet: true });
  expect(explained(witch.night({ puppet: 5, poison: 1 }))).toEqual([
    "女巫毒1号，傀儡的技能不生效。",
  ]);
  expect(explained(table(magic).night({ swap: [5, 8], trick: [5, 8] }))).toEqual([
    "诡术师交换5、8号，与魔术师的技能相互抵消。",
    "魔术师交换5、8号，与诡术师的技能相互抵消。",
  ]);
});

test("a linked death names the seat that it followed, and a delayed one that it waits", () => {
  const lovers = table("WWWW VVVV seer witch hunter cupid").night({ lovers: [5, 9], kill: 9 });
  expect(explained(lovers)[1]).toBe("9号预言家出局，5号随情侣出局。");
  expect(explained(table("WWWW VVVV seer witch hunter masked-man").night({ kill: 12 }))).toEqual([
    "狼人刀12号，12号发言后才出局。",
  ]);
});
