import type { Seat } from "../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { cardOf, isWolf, living } from "../rules/seats.ts";
import { ontoItsUser, strikesBy, turnsKnife } from "../rules/skills/effects.ts";
import { gun } from "../rules/skills/gun.ts";
import { unlessFresh, unlessOther, unlessUnused } from "../rules/skills/limits.ts";
import { lastUse } from "../rules/skills/uses.ts";
import type { State } from "../rules/state.ts";
import { guard } from "./guard.ts";
import { hunter } from "./hunter.ts";
import { readsSelfKnife, unnoticed } from "./odds.ts";
import { psychic } from "./psychic.ts";
import type { Role } from "./role.ts";
import { seer } from "./seer.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";
import { witch } from "./witch.ts";

const notLearned = refusal(
  "not-learned",
  "The mechanical wolf has not learned this skill on an earlier night.",
  "机械狼没有在之前的夜里学到这个技能。",
);

const notAlone = refusal(
  "not-alone",
  "The mechanical wolf has his extra knife only once he is the last wolf.",
  "其他狼人全部出局后，机械狼才能使用额外的一刀。",
);

/** He has a role's skill from the night after he learns it. Any wolf teaches the werewolf's. */
function unlessLearned(state: State, teacher: Role, by = state.round - 1): Refusal | null {
  const lesson = lastUse(state, "learn");
  const learned = lesson?.finding === "wolf" ? werewolf.id : lesson?.role;
  return lesson && lesson.round <= by && learned === teacher.id ? null : notLearned;
}

function unlessAlone(state: State, seat: Seat): Refusal | null {
  const hasMate = living(state).some((other) => other !== seat && isWolf(state, other));
  return hasMate ? notAlone : null;
}

const learn: Skill = {
  id: "learn",
  name: { zh: "学习", en: "Learning" },
  labels: {
    ask: { zh: "机械狼学谁？", en: "Whom does the mechanical wolf learn?" },
    verb: { zh: "学", en: "Learn" },
    pass: { zh: "不学", en: "Not tonight" },
  },
  kind: "mark",
  sheet: { key: "learn" },
  aim: "unknown",
  counts: null,
  odds: {
    tries: "cards",
    memory: "spent",
    opens: true,
    teaches: ({ role, group }) =>
      group === "wolf" || [witch.id, guard.id, hunter.id].includes(role),
  },
  describeUse: ({ zh, en }) => ({
    zh: `机械狼学习${zh}`,
    en: `The mechanical wolf learns ${en}`,
  }),
  forbids: (state, seat, target) => unlessUnused(state, "learn") ?? unlessOther(seat, target),
  shows: "card",
};

const poison: Skill = {
  id: "copied-poison",
  name: { zh: "机械狼的毒药", en: "Copied poison" },
  labels: {
    ask: { zh: "机械狼毒谁？", en: "Whom does the mechanical wolf poison?" },
    verb: { zh: "毒", en: "Poison" },
    pass: { zh: "不用毒", en: "No poison" },
  },
  kind: "poison",
  sheet: { key: "copied" },
  aim: "enemy",
  counts: null,
  odds: { tries: "involved", memory: "spent" },
  describeUse: ({ zh, en }) => ({
    zh: `机械狼毒${zh}`,
    en: `The mechanical wolf poisons ${en}`,
  }),
  forbids: (state) => unlessLearned(state, witch) ?? unlessUnused(state, "copied-poison"),
  strikes: strikesBy("poison"),
};

/** Elsewhere a reflected poison looks just like a witch who poisons herself. */
function reflectsPastDream(state: State): boolean {
  return state.rules.mechanicalGuard === "reflects" && cardOf(state, "dreamer") !== undefined;
}

const anyReflection = {
  zh: "任何一夜都可能有一人死于弹毒，不追踪机械狼是否学了守卫。",
  en: "Any night may have taken one seat by reflected poison, whatever the mechanical wolf learned.",
};

const guarding: Skill = {
  id: "copied-guard",
  name: { zh: "机械狼的守护", en: "Copied guard" },
  labels: {
    ask: { zh: "机械狼守谁？", en: "Whom does the mechanical wolf guard?" },
    verb: { zh: "守", en: "Guard" },
    pass: { zh: "空守", en: "Nobody" },
  },
  kind: "guard",
  sheet: { key: "copied" },
  aim: "friend",
  counts: null,
  odds: {
    tries: "struck",
    memory: "night",
    leeway: (state) => (reflectsPastDream(state) ? { kills: 1, lasting: true } : null),
    drops: (state) => (reflectsPastDream(state) ? anyReflection : null),
  },
  describeUse: ({ zh, en }) => ({
    zh: `机械狼守${zh}`,
    en: `The mechanical wolf guards ${en}`,
  }),
  forbids(state, _seat, target) {
    return unlessLearned(state, guard) ?? unlessFresh(state, "copied-guard", target);
  },
  // 弹毒
  redirects({ state }, own, other, seat) {
    const reflects = state.rules.mechanicalGuard === "reflects" && other.skill.kind === "poison";
    return reflects && own.seats.includes(seat) ? ontoItsUser(other) : null;
  },
  wards: turnsKnife,
};

const check: Skill = {
  id: "copied-check",
  name: { zh: "机械狼的查验", en: "Copied check" },
  labels: {
    ask: { zh: "机械狼验谁？", en: "Whom does the mechanical wolf check?" },
    verb: { zh: "验", en: "Check" },
    pass: { zh: "不验", en: "No check" },
  },
  kind: "check",
  sheet: { key: "copied" },
  aim: "unknown",
  counts: null,
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({
    zh: `机械狼验${zh}`,
    en: `The mechanical wolf checks ${en}`,
  }),
  forbids: (state, seat, target) => unlessLearned(state, seer) ?? unlessOther(seat, target),
  shows: "side",
};

const commune: Skill = {
  ...check,
  id: "copied-commune",
  forbids: (state, seat, target) => unlessLearned(state, psychic) ?? unlessOther(seat, target),
  shows: "card",
};

const knife: Skill = {
  id: "copied-knife",
  name: { zh: "额外一刀", en: "Extra knife" },
  labels: {
    ask: { zh: "机械狼再刀谁？", en: "Whom else does the mechanical wolf knife?" },
    verb: { zh: "再刀", en: "Also knife" },
    pass: { zh: "不再刀", en: "No extra knife" },
  },
  kind: "knife",
  sheet: { key: "copied" },
  aim: "enemy",
  counts: null,
  odds: {
    tries: "involved",
    memory: "spent",
    reads: (state) => readsSelfKnife(state) ?? "last-wolf",
  },
  describeUse: ({ zh, en }) => ({
    zh: `机械狼再刀${zh}`,
    en: `The mechanical wolf also knifes ${en}`,
  }),
  forbids(state, seat) {
    const unusable = unlessLearned(state, werewolf) ?? unlessUnused(state, "copied-knife");
    return unusable ?? unlessAlone(state, seat);
  },
  // 破盾刀
  strikes({ state }, { seats }) {
    const pierces = state.rules.mechanicalKnife === "pierces";
    return seats.map((seat) => ({ seat, cause: "knife", ...(pierces && { pierces }) }));
  },
};

export const mechanicalWolf: Role = {
  id: "mechanical-wolf",
  group: "wolf",
  name: { zh: "机械狼", en: "Mechanical wolf" },
  otherNames: "机械",
  initial: { zh: "机", en: "MW" },
  summary: {
    zh: "与狼队互不相识，可以学一人的身份，从下一晚起使用其技能；狼队全部出局后带刀。",
    en: "A wolf outside the pack, who learns one role and has its skill from the next night, and the knife once the pack is out.",
  },
  single: true,
  inherits: werewolf.id,
  call: {
    // Before the psychic, who sees what he has just learned, and the hunter, whom he may poison.
    rank: () => 560,
    skills: [learn, poison, guarding, check, commune, knife],
    question: {
      zh: "你要学习，或使用学到的技能吗？",
      en: "Will you learn a role, or use the skill that you have learned?",
    },
  },
  posesAs: (state) => lastUse(state, "learn")?.role,
  shot: {
    forbids(state, cause) {
      const by = state.rules.mechanicalShot === "next-dawn" ? state.round : state.round - 1;
      return unlessLearned(state, hunter, by) ?? gun.forbids(state, cause);
    },
  },
};
