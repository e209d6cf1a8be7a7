import { gun } from "../rules/skills/gun.ts";
import type { Role } from "./role.ts";

export const hunter: Role = {
  id: "hunter",
  group: "god",
  name: { zh: "猎人", en: "Hunter" },
  otherNames: "猎",
  initial: { zh: "猎", en: "H" },
  summary: {
    zh: "出局时可以开枪带走一人，被毒不能开枪。",
    en: "May shoot one seat on dying, unless poisoned.",
  },
  shot: gun,
  call: {
    rank: () => 600,
    skills: [],
    question: { zh: "你的开枪状态是这个。", en: "This is whether you could shoot." },
    showsFate: "shot",
  },
};
