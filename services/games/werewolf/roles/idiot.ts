import type { Role } from "./role.ts";

export const idiot: Role = {
  id: "idiot",
  group: "god",
  name: { zh: "白痴", en: "Idiot" },
  initial: { zh: "白", en: "I" },
  summary: {
    zh: "被放逐时可以翻牌留场，但不再投票。",
    en: "When exiled, flips his card and stays, without a vote.",
  },
  flips: (rules) => rules.idiot === "stays",
  call: { rank: () => 70, skills: [], onlyToIdentify: true },
};
