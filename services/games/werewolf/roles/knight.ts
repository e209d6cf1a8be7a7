import type { Role } from "./role.ts";

export const knight: Role = {
  id: "knight",
  group: "god",
  name: { zh: "骑士", en: "Knight" },
  initial: { zh: "骑", en: "K" },
  single: true,
  duels: true,
  call: { rank: () => 72, skills: [], onlyToIdentify: true },
};
