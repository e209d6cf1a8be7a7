import { expect, test } from "vitest";
import { deckOf } from "../../../../services/games/werewolf/rules/board.ts";
import type { Command } from "../../../../services/games/werewolf/rules/commands.ts";
import { presets } from "../../../../services/games/werewolf/rules/presets.ts";
import { legalSpares, without } from "../../../../services/games/werewolf/rules/spare.ts";
import { script } from "../../../../services/games/werewolf/words/script.ts";
import { leagueTables } from "../support/league-tables.ts";
import { board, Match, reason, standard, table } from "../support/match.ts";

const noSheriff = { sheriff: false };
const trickery = "WWW trickster VVVV seer witch magician prince";
const treasure =
  "WW wolf-king treasure-master VVVV psychic poisoner dreamer masked-man | W V hunter";

/** The latest words, with each silent sign in brackets. */
function lines({ steps }: Match) {
  return script(steps).map(({ kind, words }) => (kind === "say" ? words.zh : `[${words.zh}]`));
}

/** A busy table uses every skill that it can, and an idle one only those that it must. */
function nextCommand(match: Match, roles: readonly string[], busy: boolean): Command {
  const cards = match.prompt("identify")?.cards.map(({ role }) => role);
  if (cards) {
    const holdings = roles.map((role, index) => ({ seat: index + 1, role }));
    return { type: "identify", holdings: holdings.filter(({ role }) => cards.includes(role)) };
  }
  const act = match.prompt("act");
  if (!act || (!busy && match.prompt("pass"))) return { type: "pass" };
  const targets = act.targets.slice(0, act.count?.least ?? 1);
  return { type: "act", skill: act.skill, targets, card: act.cards?.[0] };
}

/** All that is said aloud in a night, and the match at its end. */
function nightAloud(dusk: Match, roles: readonly string[], busy: boolean) {
  let match = dusk.do({ type: "nightfall" });
  const said = lines(match);
  while (match.at !== "daybreak") {
    match = match.do(nextCommand(match, roles, busy));
    said.push(...lines(match));
  }
  return { match, said: said.filter((line) => !line.startsWith("[")) };
}

test.each(presets.map((preset) => [preset.name.zh, preset] as const))(
  "%s: two nights sound the same whatever is dealt, spare, dead or done",
  (_, { board, rules }) => {
    const deck = deckOf(board);
    const spares = [
      ...new Map(legalSpares(board, deck).map((each) => [each.join(), each])).values(),
    ];
    const worlds = spares.flatMap((cards, index) => {
      const ways = spares.length > 1 ? [index % 2 === 0] : [true, false];
      return ways.map((busy) => ({ cards, busy }));
    });
    const heard = worlds.map(({ cards, busy }) => {
      const roles = busy ? without(deck, cards) : without(deck, cards).toReversed();
      const set = new Match().do({
        type: "set-up",
        board,
        rules: { ...rules, ...noSheriff, winRule: "judge" },
      });
      const ready = cards.length > 0 ? set.do({ type: "set-aside", cards }) : set;
      const first = nightAloud(ready, roles, busy);
      const day = first.match.do({ type: "dawn", ruling: { deaths: [1, 2], reason } });
      const second = nightAloud(day.exile(null).until("dusk"), roles, busy);
      return [...first.said, ...second.said].join("");
    });
    expect([...new Set(heard)]).toEqual([heard[0]]);
  },
);

test("a moved check is answered for the number named, and the judge is told why", () => {
  const checked = table(trickery).night({ swap: [1, 5], check: 5 }, "seer");
  expect(lines(checked.do({ type: "act", skill: "check", target: 5 }))).toEqual([
    "他的身份是这个。",
    "[5号是狼人：拇指向下（实际落在1号）]",
    "预言家请闭眼。",
  ]);
});

test("a puppet's answer, and an overruled one, are marked as such", () => {
  const check = { type: "act", skill: "check", target: 2 } as const;
  const puppet = table("WWW seer VVVVV witch", { puppet: true }).night({ puppet: 4 }, "seer");
  expect(lines(puppet.do(check))).toContain("[2号是好人：拇指向上（结果已反转）]");
  const overruled = table(standard)
    .night({}, "seer")
    .do({ ...check, shown: { finding: "good" } });
  expect(lines(overruled)).toContain("[2号是好人：拇指向上（法官改判）]");
});

test("a trader is touched before being called, and then shown the other", () => {
  const dusk = table("WWW warden VVVV seer witch hunter dreamer", noSheriff).night({ dream: 5 });
  const paired = dusk.exile(null).until("call warden");
  expect(lines(paired.do({ type: "act", skill: "trade", targets: [6, 9] }))).toEqual([
    "典狱长请闭眼。",
    "[轻拍6号]",
    "第一位交易者请睁眼。",
    "这是你的交易对象。你选择交易，还是背叛？",
    "[向6号比出9号]",
  ]);
});

test("the masked man is signed his death, and the judge is reminded of it at his speech", () => {
  const night = { card: "villager", dream: 5, poison: 12 };
  const dusk = table(treasure, { ...noSheriff, firstNightKnife: false });
  expect(lines(dusk.night(night, "masked-man"))).toContain("[12号今晚死亡，发言后出局：拇指向下]");
  const day = dusk.night(night);
  expect(lines(day)).toContain("昨夜是平安夜。");
  expect(lines(day.do({ type: "speak", seat: 12 }))).toEqual([
    "请12号发言。",
    "[12号昨夜已死亡：发言结束后再宣布]",
  ]);
});

test("a forbidden knife on a wolf is no kill, with the rule for the judge alone", () => {
  const pack = table(trickery, { selfKnife: "plain" }).night({ trick: [1, 2] }, "werewolf");
  const [sign, ...rest] = lines(pack.do({ type: "pass", attempt: 4 }));
  expect(sign).toMatch(/^\[刀4号记为空刀：只能自刀普通狼人/);
  expect(rest).toEqual(lines(pack.do({ type: "pass" })));
});

test("that an exile was moved is shown to the judge, and not said", () => {
  const voted = table(trickery, noSheriff)
    .night({ trick: [1, 5] })
    .exile(1);
  const [sign, said] = lines(voted.do({ type: "pass" }));
  expect(sign).toMatch(/^\[1号.*换到5号/);
  expect(said).toBe("5号被放逐。");
});

test("the words fit a night with no knife, and a dog that bit", () => {
  const pack = leagueTables.treasure.night({ card: "villager" }, "werewolf");
  expect(lines(pack).at(-1)).toBe("请确认队友，今晚不能刀人。");
  const accused = leagueTables.detective
    .night()
    .do({ type: "order", first: 1, direction: "up" })
    .do({ type: "declare", skill: "investigate", seat: 9 }, { type: "close-speeches" })
    .do({ type: "declare", skill: "accuse", seat: 9, target: 5 });
  const bitten = accused.night({}, "police-dog").do({ type: "act", skill: "bite", target: 1 });
  expect(lines(bitten)).toEqual(["如果查验，他的身份是这个。", "警犬请闭眼。"]);
});

test("a wild child who has turned is touched once, and the pack sees him for itself", () => {
  const turned = table("WW VVV wild-child seer witch idiot", noSheriff)
    .night({ idol: 3, kill: 3 })
    .exile(null);
  const signs = (match: Match) => lines(match).filter((line) => line.startsWith("["));
  expect(signs(turned.night({}, "werewolf"))).toEqual(["[轻拍6号：从今晚起与狼队一起睁眼]"]);
  expect(signs(turned.night().exile(null).night({}, "werewolf"))).toEqual([]);
});

test("a role that is woken early, only to be identified, is told that its turn comes later", () => {
  const pack = [{ seat: 1, role: "werewolf" }];
  const early = board("W VVV psychic hunter").do(
    { type: "nightfall" },
    { type: "identify", holdings: pack },
    { type: "pass" },
  );
  expect(lines(early).slice(-2)).toEqual(["猎人请睁眼。", "先确认身份，稍后再叫你。"]);
});
