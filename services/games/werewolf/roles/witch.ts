import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { strikesBy, turnsKnife } from "../rules/skills/effects.ts";
import { lastUse, targetOn } from "../rules/skills/uses.ts";
import type { State } from "../rules/state.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const notKnifed = refusal(
  "not-knifed",
  "The antidote saves only the seat that was knifed tonight.",
  "解药只能救今晚被刀的玩家。",
);

const noSelfSave = refusal(
  "no-self-save",
  "By this match's rules, the witch cannot save herself tonight.",
  "按本局规则，女巫今晚不能自救。",
);

function spent(state: State, potion: "antidote" | "poison"): Refusal | null {
  const night = lastUse(state, potion)?.round;
  if (night === undefined) return null;
  return refusal(
    `${potion}-spent`,
    `The witch used her ${potion} on night ${night}.`,
    `女巫已在第${night}夜用过${potion === "antidote" ? "解药" : "毒药"}。`,
  );
}

function maySaveHerself({ rules, round }: State): boolean {
  return rules.witchSelfSave === "always" || (rules.witchSelfSave === "first-night" && round === 1);
}

const antidote: Skill = {
  id: "antidote",
  name: { zh: "解药", en: "Antidote" },
  labels: {
    ask: { zh: "女巫救谁？", en: "Whom does the witch save?" },
    verb: { zh: "救", en: "Save" },
    pass: { zh: "不用药", en: "No potion" },
  },
  kind: "antidote",
  sheet: { key: "save", form: "flag" },
  aim: "friend",
  counts: null,
  odds: { tries: "covered", memory: "spent", holderMatters: true },
  describeUse: ({ zh, en }) => ({ zh: `女巫救${zh}`, en: `The witch saves ${en}` }),
  wards: turnsKnife,
  forbids(state, seat, target) {
    const used = spent(state, "antidote");
    if (used) return used;
    if (target !== targetOn(state, "knife", state.round)) return notKnifed;
    return target === seat && !maySaveHerself(state) ? noSelfSave : null;
  },
};

const poison: Skill = {
  id: "poison",
  name: { zh: "毒药", en: "Poison" },
  labels: {
    ask: { zh: "女巫毒谁？", en: "Whom does the witch poison?" },
    verb: { zh: "毒", en: "Poison" },
    pass: { zh: "不用药", en: "No potion" },
  },
  kind: "poison",
  sheet: { key: "poison" },
  aim: "enemy",
  counts: "hit",
  odds: { tries: "involved", memory: "spent" },
  describeUse: ({ zh, en }) => ({ zh: `女巫毒${zh}`, en: `The witch poisons ${en}` }),
  forbids: (state) => spent(state, "poison"),
  strikes: strikesBy("poison"),
};

export const witch: Role = {
  id: "witch",
  group: "god",
  name: { zh: "女巫", en: "Witch" },
  otherNames: "女 巫",
  initial: { zh: "女", en: "Wi" },
  summary: {
    zh: "一瓶解药，一瓶毒药，每晚最多用一瓶。",
    en: "Has one antidote and one poison, and uses at most one a night.",
  },
  single: true,
  call: {
    rank: () => 400,
    skills: [antidote, poison],
    idle: { zh: "女巫不用药。", en: "The witch uses no potion." },
    question: {
      zh: "今晚被刀的是这位玩家。你要用解药吗？你要用毒药吗？",
      en: "This player was knifed tonight. Will you use the antidote? Will you use the poison?",
    },
    // She is told the knifed seat only while she has the antidote.
    news(state) {
      if (lastUse(state, "antidote")) return null;
      return { about: "knife", seat: targetOn(state, "knife", state.round) };
    },
    caution(state, seat) {
      if (lastUse(state, "antidote")) {
        return { zh: "解药已用：不要比出刀口", en: "The antidote is spent: sign no seat" };
      }
      if (targetOn(state, "knife", state.round) !== seat || maySaveHerself(state)) return null;
      return { zh: "今晚不能自救：摇头", en: "She cannot save herself: shake your head" };
    },
  },
};
