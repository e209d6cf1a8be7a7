import { unlessOther } from "../rules/skills/limits.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const commune: Skill = {
  id: "commune",
  name: { zh: "通灵", en: "Psychic's check" },
  labels: {
    ask: { zh: "通灵师验谁？", en: "Whom does the psychic check?" },
    verb: { zh: "验", en: "Check" },
    pass: { zh: "不验", en: "No check" },
  },
  kind: "check",
  sheet: { key: "check", otherwise: "commune" },
  aim: "unknown",
  counts: "check",
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({ zh: `通灵师验${zh}`, en: `The psychic checks ${en}` }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  shows: "pose",
};

export const psychic: Role = {
  id: "psychic",
  group: "god",
  name: { zh: "通灵师", en: "Psychic" },
  otherNames: "通灵 通灵者",
  initial: { zh: "通", en: "P" },
  summary: { zh: "每晚查验一人的具体身份。", en: "Sees one seat's exact role each night." },
  single: true,
  call: {
    rank: () => 580,
    skills: [commune],
    question: { zh: "请选择今晚要查验的玩家。", en: "Choose whom to check tonight." },
  },
};
