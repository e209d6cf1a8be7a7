import type { Seat } from "../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { groupAt, lastUse, living } from "../rules/seats.ts";
import { gun } from "../rules/skills/gun.ts";
import { unlessFresh, unlessOther, unlessUnused } from "../rules/skills/limits.ts";
import { survivesKnife } from "../rules/skills/protection.ts";
import type { State } from "../rules/state.ts";
import { guard } from "./guard.ts";
import { hunter } from "./hunter.ts";
import { psychic } from "./psychic.ts";
import type { Role, Skill } from "./role.ts";
import { seer } from "./seer.ts";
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
function unlessLearned(state: State, teacher: Role): Refusal | null {
  const lesson = lastUse(state, "learn");
  const learned = lesson?.finding === "wolf" ? werewolf.id : lesson?.role;
  return lesson && lesson.round < state.round && learned === teacher.id ? null : notLearned;
}

function unlessAlone(state: State, seat: Seat): Refusal | null {
  const hasMate = living(state).some((other) => other !== seat && groupAt(state, other) === "wolf");
  return hasMate ? notAlone : null;
}

const learn: Skill = {
  id: "learn",
  name: { zh: "学习", en: "Learning" },
  describeUse: (seat) => ({
    zh: `机械狼学习${seat}号`,
    en: `The mechanical wolf learns seat ${seat}`,
  }),
  forbids: (state, seat, target) => unlessUnused(state, "learn") ?? unlessOther(seat, target),
  shows: "card",
};

const poison: Skill = {
  id: "copied-poison",
  name: { zh: "机械狼的毒药", en: "Copied poison" },
  describeUse: (seat) => ({
    zh: `机械狼毒${seat}号`,
    en: `The mechanical wolf poisons seat ${seat}`,
  }),
  forbids: (state) => unlessLearned(state, witch) ?? unlessUnused(state, "copied-poison"),
  strikes: () => "poison",
};

const guarding: Skill = {
  id: "copied-guard",
  name: { zh: "机械狼的守护", en: "Copied guard" },
  describeUse: (seat) => ({
    zh: `机械狼守${seat}号`,
    en: `The mechanical wolf guards seat ${seat}`,
  }),
  forbids(state, _seat, target) {
    return unlessLearned(state, guard) ?? unlessFresh(state, "copied-guard", target);
  },
  wards: survivesKnife,
};

const check: Skill = {
  id: "copied-check",
  name: { zh: "机械狼的查验", en: "Copied check" },
  describeUse: (seat) => ({
    zh: `机械狼验${seat}号`,
    en: `The mechanical wolf checks seat ${seat}`,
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
  describeUse: (seat) => ({
    zh: `机械狼再刀${seat}号`,
    en: `The mechanical wolf also knifes seat ${seat}`,
  }),
  forbids(state, seat) {
    const unusable = unlessLearned(state, werewolf) ?? unlessUnused(state, "copied-knife");
    return unusable ?? unlessAlone(state, seat);
  },
  strikes: () => "knife",
};

export const mechanicalWolf: Role = {
  id: "mechanical-wolf",
  group: "wolf",
  name: { zh: "机械狼", en: "Mechanical wolf" },
  initial: { zh: "机", en: "MW" },
  summary: {
    zh: "与狼队互不相识，可以学一人的身份，从下一晚起使用其技能；狼队全部出局后带刀。",
    en: "A wolf outside the pack, who learns one role and has its skill from the next night, and the knife once the pack is out.",
  },
  single: true,
  inherits: werewolf.id,
  call: {
    // Before the psychic, who sees what he has just learned, and the hunter, whom he may poison.
    rank: () => 56,
    skills: [learn, poison, guarding, check, commune, knife],
    question: {
      zh: "你要学习，或使用学到的技能吗？",
      en: "Will you learn a role, or use the skill that you have learned?",
    },
  },
  posesAs: (state) => lastUse(state, "learn")?.role,
  shot: { forbids: (state, cause) => unlessLearned(state, hunter) ?? gun.forbids(state, cause) },
};
