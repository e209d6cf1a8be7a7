import { poisonProof } from "../rules/skills/effects.ts";
import { fromNight, unlessFresh } from "../rules/skills/limits.ts";
import { landedOn } from "../rules/skills/uses.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";
import { werewolf } from "./werewolf.ts";

const ask: Skill = {
  id: "ask",
  name: { zh: "询问", en: "Question" },
  labels: {
    ask: { zh: "假面问谁是否在舞池？", en: "Whom does the masquerader ask about?" },
    verb: { zh: "问", en: "Ask about" },
    pass: { zh: "不问", en: "No question" },
  },
  kind: "mark",
  sheet: { key: "ask" },
  aim: "anyone",
  counts: null,
  odds: { ...unnoticed, yesMeans: "dance" },
  describeUse: ({ zh, en }) => ({
    zh: `假面问${zh}是否在舞池`,
    en: `The masquerader asks whether ${en} dances`,
  }),
  forbids: (state, _seat, target) => unlessFresh(state, "ask", target),
  asks: {
    holds: ({ state }, target) => landedOn(state, "dance", state.round).includes(target),
    describe: (dances) =>
      dances ? { zh: "在舞池", en: "dancing" } : { zh: "不在舞池", en: "not dancing" },
  },
};

const mask: Skill = {
  id: "mask",
  name: { zh: "面具", en: "Mask" },
  labels: {
    ask: { zh: "假面给谁戴面具？", en: "Whom does the masquerader mask?" },
    verb: { zh: "面具给", en: "Mask" },
    pass: { zh: "不戴面具", en: "No mask" },
  },
  kind: "mark",
  tag: { name: { zh: "面具", en: "masked" }, until: "dawn" },
  sheet: { key: "mask" },
  aim: "anyone",
  counts: null,
  odds: { tries: "struck", memory: "none" },
  describeUse: ({ zh, en }) => ({ zh: `假面给${zh}戴上面具`, en: `The masquerader masks ${en}` }),
  forbids: (state, _seat, target) => unlessFresh(state, "mask", target),
};

export const masquerader: Role = {
  id: "masquerader",
  group: "wolf",
  name: { zh: "假面", en: "Masquerader" },
  otherNames: "假面人",
  initial: { zh: "假", en: "Mq" },
  summary: {
    zh: "与狼队互不相识。第2夜起可以问一人是否在舞池，再给一人戴面具，使其在当晚的共舞中算作相反阵营。不怕毒；狼队全部出局后带刀。",
    en: "A wolf outside the pack. From night 2 he may ask whether a seat dances, then mask one, which dances as the opposite side. Poison does not hurt him. He has the knife once the pack is out.",
  },
  single: true,
  inherits: werewolf.id,
  explodes: true,
  call: {
    rank: () => 150,
    unlessHeld: fromNight(2),
    skills: [ask],
    question: { zh: "你要问谁是否在舞池？", en: "Whom do you ask about tonight's dance?" },
  },
  parts: [
    {
      part: "mask",
      rank: () => 151,
      unlessHeld: fromNight(2),
      skills: [mask],
      question: { zh: "你要给谁戴上面具？", en: "Whom do you mask?" },
    },
  ],
  survives: poisonProof,
};
