import { refusal } from "../../../engine/refusal.ts";
import type { Role, Skill } from "./role.ts";

const ownSeat = refusal("self-check", "The seer checks another seat.", "预言家不能查验自己。");

const check: Skill = {
  id: "check",
  name: { zh: "查验", en: "Check" },
  describeUse: (seat) => ({ zh: `预言家验${seat}号`, en: `The seer checks seat ${seat}` }),
  forbids: (_state, seat, target) => (target === seat ? ownSeat : null),
  shows: "side",
};

export const seer: Role = {
  id: "seer",
  group: "god",
  name: { zh: "预言家", en: "Seer" },
  initial: { zh: "预", en: "S" },
  summary: { zh: "每晚查验一人是狼人还是好人。", en: "Checks one seat a night: wolf or good." },
  single: true,
  call: {
    rank: () => 50,
    skills: [check],
    question: { zh: "请选择今晚要查验的玩家。", en: "Choose whom to check tonight." },
  },
};
