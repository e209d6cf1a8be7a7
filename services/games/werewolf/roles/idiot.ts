import type { Role } from "./role.ts";

export const idiot: Role = {
  id: "idiot",
  group: "god",
  name: { zh: "白痴", en: "Idiot" },
  otherNames: "白 白神 愚者 傻瓜 fool",
  initial: { zh: "白", en: "I" },
  summary: {
    zh: "被放逐时可以翻牌留场，但不再投票。",
    en: "When exiled, flips his card and stays, without a vote.",
  },
  whenExiled({ rules, flipped }, seat) {
    if (rules.idiot === "leaves" || flipped.includes(seat)) return null;
    return rules.idiot === "stays" ? "flips" : "shown";
  },
  call: { rank: () => 700, skills: [], onlyToIdentify: true },
};
