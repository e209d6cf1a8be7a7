import type { Role } from "./role.ts";

export const idiot: Role = {
  id: "idiot",
  group: "god",
  name: { zh: "白痴", en: "Idiot" },
  initial: { zh: "白", en: "I" },
  flips: (rules) => rules.idiot === "stays",
  call: { rank: () => 70, skills: [], onlyToIdentify: true },
};
