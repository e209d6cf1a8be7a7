import { strikesBy } from "../rules/skills/effects.ts";
import { unlessUnused } from "../rules/skills/limits.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const venom: Skill = {
  id: "venom",
  name: { zh: "毒师的毒药", en: "Poisoner's poison" },
  labels: {
    ask: { zh: "毒师毒谁？", en: "Whom does the poisoner poison?" },
    verb: { zh: "毒", en: "Poison" },
    pass: { zh: "不用毒", en: "No poison" },
  },
  kind: "poison",
  sheet: { key: "poison", otherwise: "venom" },
  aim: "enemy",
  counts: "hit",
  odds: { tries: "involved", memory: "spent" },
  describeUse: ({ zh, en }) => ({ zh: `毒师毒${zh}`, en: `The poisoner poisons ${en}` }),
  forbids: (state) => unlessUnused(state, "venom"),
  strikes: strikesBy("poison"),
};

export const poisoner: Role = {
  id: "poisoner",
  group: "god",
  name: { zh: "毒师", en: "Poisoner" },
  initial: { zh: "毒", en: "Po" },
  summary: {
    zh: "整局一瓶毒药，任何一夜都可以用；看不到刀口。",
    en: "Has one poison a match, for any night. He is not shown the knife.",
  },
  single: true,
  call: {
    rank: () => 420,
    skills: [venom],
    question: { zh: "你要用毒药吗？", en: "Will you use your poison?" },
  },
};
