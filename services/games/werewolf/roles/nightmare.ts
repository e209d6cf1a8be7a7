import { unlessFresh, unlessOther } from "../rules/skills/limits.ts";
import type { Role, Skill } from "./role.ts";
import { werewolf } from "./werewolf.ts";

const fear: Skill = {
  id: "fear",
  name: { zh: "恐惧", en: "Fear" },
  describeUse: (seat) => ({ zh: `梦魇恐惧${seat}号`, en: `The nightmare frightens seat ${seat}` }),
  forbids: (state, seat, target) => unlessOther(seat, target) ?? unlessFresh(state, "fear", target),
  blocks: true,
};

/** He acts first, and so on night 1 before he has seen the pack. */
export const nightmare: Role = {
  id: "nightmare",
  group: "wolf",
  name: { zh: "梦魇", en: "Nightmare" },
  initial: { zh: "魇", en: "N" },
  summary: {
    zh: "每晚最先行动，封住一人当晚的技能；恐惧到狼人则当晚没有狼刀。",
    en: "A wolf who acts first, and blocks one seat's skill for the night. Blocking a wolf cancels the knife.",
  },
  single: true,
  wakesWith: werewolf.id,
  meetsPackAt: werewolf.id,
  explodes: true,
  call: {
    rank: () => 0,
    skills: [fear],
    question: { zh: "请选择今晚要恐惧的玩家。", en: "Choose whom to frighten tonight." },
  },
};
