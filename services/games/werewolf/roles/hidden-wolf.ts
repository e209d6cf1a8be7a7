import { firstNightOnly } from "../rules/skills/limits.ts";
import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

export const hiddenWolf: Role = {
  id: "hidden-wolf",
  group: "wolf",
  name: { zh: "隐狼", en: "Hidden wolf" },
  initial: { zh: "隐", en: "HW" },
  summary: {
    zh: "查验结果是好人；认识狼队，狼队不认识他；狼队全部出局后带刀。",
    en: "A wolf who checks as good, knows the pack unknown to it, and has the knife once it is out.",
  },
  single: true,
  inherits: werewolf.id,
  meetsPackAt: "hidden-wolf",
  checksAs: "good",
  call: {
    rank: () => 240,
    unlessHeld: firstNightOnly,
    skills: [],
    question: { zh: "你的狼队友是这几位。", en: "These are the pack." },
  },
};
