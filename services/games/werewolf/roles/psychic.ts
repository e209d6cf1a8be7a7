import { unlessOther } from "../rules/skills/limits.ts";
import type { Role, Skill } from "./role.ts";

const commune: Skill = {
  id: "commune",
  name: { zh: "通灵", en: "Psychic's check" },
  describeUse: (seat) => ({ zh: `通灵师验${seat}号`, en: `The psychic checks seat ${seat}` }),
  forbids: (_state, seat, target) => unlessOther(seat, target),
  shows: "pose",
};

export const psychic: Role = {
  id: "psychic",
  group: "god",
  name: { zh: "通灵师", en: "Psychic" },
  initial: { zh: "通", en: "P" },
  summary: { zh: "每晚查验一人的具体身份。", en: "Sees one seat's exact role each night." },
  single: true,
  call: {
    rank: () => 58,
    skills: [commune],
    question: { zh: "请选择今晚要查验的玩家。", en: "Choose whom to check tonight." },
  },
};
