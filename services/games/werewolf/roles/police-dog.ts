import type { Seat } from "../../../engine/contract.ts";
import { refusal } from "../../../engine/refusal.ts";
import { isWolf } from "../rules/seats.ts";
import { strikesBy } from "../rules/skills/effects.ts";
import { unlessOther } from "../rules/skills/limits.ts";
import type { State } from "../rules/state.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const noAccusation = refusal(
  "no-accusation",
  "The police dog acts only on the night after the accusation.",
  "警犬只在侦探指认的当晚行动。",
);

const noBite = refusal(
  "no-bite",
  "The accused was a wolf, so the police dog checks and does not bite.",
  "被指认的是狼人，警犬只能查验，不能咬人。",
);

const noSniff = refusal(
  "no-sniff",
  "The accused was good, so the police dog bites and does not check.",
  "被指认的是好人，警犬只能咬人，不能查验。",
);

function accusedYesterday({ declarations, round }: State): Seat | undefined {
  return declarations.find((use) => use.skill === "accuse" && use.round === round - 1)?.target;
}

function wasRight(state: State): boolean {
  const accused = accusedYesterday(state);
  return accused !== undefined && isWolf(state, accused);
}

const bite: Skill = {
  id: "bite",
  name: { zh: "撕咬", en: "Bite" },
  labels: {
    ask: { zh: "警犬咬谁？", en: "Whom does the police dog bite?" },
    verb: { zh: "咬", en: "Bite" },
    pass: { zh: "不咬", en: "No bite" },
  },
  kind: "kill",
  sheet: { key: "bite" },
  aim: "enemy",
  counts: "hit",
  odds: { tries: "involved", memory: "none", holderMatters: true, reads: () => "last-wolf" },
  describeUse: ({ zh, en }) => ({ zh: `警犬咬${zh}`, en: `The police dog bites ${en}` }),
  forbids: (state, seat, target) => (wasRight(state) ? noBite : unlessOther(seat, target)),
  strikes: strikesBy("bite"),
};

const sniff: Skill = {
  id: "sniff",
  name: { zh: "警犬的查验", en: "Dog's check" },
  labels: {
    ask: { zh: "警犬验谁？", en: "Whom does the police dog check?" },
    verb: { zh: "验", en: "Check" },
    pass: { zh: "不验", en: "No check" },
  },
  kind: "check",
  sheet: { key: "sniff" },
  aim: "unknown",
  counts: "check",
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({ zh: `警犬验${zh}`, en: `The police dog checks ${en}` }),
  forbids: (state, seat, target) => (wasRight(state) ? unlessOther(seat, target) : noSniff),
  shows: "side",
};

export const policeDog: Role = {
  id: "police-dog",
  group: "god",
  name: { zh: "警犬", en: "Police dog" },
  otherNames: "狗",
  initial: { zh: "犬", en: "PD" },
  summary: {
    zh: "只在侦探指认的当晚行动：被指认的是好人，可以咬死一人；是狼人，可以查验一人。",
    en: "Acts only on the night after the detective's accusation. If that fell on a good seat he may bite, which kills; if on a wolf, he may check.",
  },
  single: true,
  call: {
    rank: () => 460,
    unlessHeld: (state) => (accusedYesterday(state) === undefined ? noAccusation : null),
    skills: [bite, sniff],
    question: { zh: "你要对谁使用技能？", en: "On whom do you use your skill?" },
  },
};
