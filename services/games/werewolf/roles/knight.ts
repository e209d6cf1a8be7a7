import type { Role } from "./role.ts";

export const knight: Role = {
  id: "knight",
  group: "god",
  name: { zh: "骑士", en: "Knight" },
  otherNames: "骑",
  initial: { zh: "骑", en: "K" },
  summary: {
    zh: "白天发言时可以决斗一次：对方是狼则对方出局，否则自己出局。",
    en: "Duels once, in a day's speeches: a wolf dies, or else he does.",
  },
  single: true,
  duels: true,
  call: { rank: () => 720, skills: [], onlyToIdentify: true },
};
