import { refusal } from "../../../engine/refusal.ts";
import { unnoticed } from "./odds.ts";
import type { Role } from "./role.ts";
import type { Skill } from "./skill.ts";

const ownSeat = refusal("self-check", "The seer checks another seat.", "预言家不能查验自己。");

const check: Skill = {
  id: "check",
  name: { zh: "查验", en: "Check" },
  labels: {
    ask: { zh: "预言家验谁？", en: "Whom does the seer check?" },
    verb: { zh: "验", en: "Check" },
    pass: { zh: "不验", en: "No check" },
  },
  kind: "check",
  sheet: { key: "check" },
  aim: "unknown",
  counts: "check",
  odds: unnoticed,
  describeUse: ({ zh, en }) => ({ zh: `预言家验${zh}`, en: `The seer checks ${en}` }),
  forbids: (_state, seat, target) => (target === seat ? ownSeat : null),
  shows: "side",
};

export const seer: Role = {
  id: "seer",
  group: "god",
  name: { zh: "预言家", en: "Seer" },
  otherNames: "预 预言 先知 prophet",
  initial: { zh: "预", en: "S" },
  summary: { zh: "每晚查验一人是狼人还是好人。", en: "Checks one seat a night: wolf or good." },
  single: true,
  call: {
    rank: () => 500,
    skills: [check],
    question: { zh: "请选择今晚要查验的玩家。", en: "Choose whom to check tonight." },
  },
};
