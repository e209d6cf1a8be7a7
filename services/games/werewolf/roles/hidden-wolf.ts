import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

/** He knows the pack, which does not know him. */
export const hiddenWolf: Role = {
  id: "hidden-wolf",
  group: "wolf",
  name: { zh: "隐狼", en: "Hidden wolf" },
  initial: { zh: "隐", en: "HW" },
  single: true,
  inherits: werewolf.id,
  meetsPackAt: "hidden-wolf",
  checksAs: "good",
  call: {
    rank: () => 24,
    firstNightOnly: true,
    skills: [],
    question: { zh: "你的狼队友是这几位。", en: "These are the pack." },
  },
};
