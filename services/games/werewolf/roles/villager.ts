import type { Role } from "./role.ts";

export const villager: Role = {
  id: "villager",
  group: "villager",
  name: { zh: "平民", en: "Villager" },
  initial: { zh: "民", en: "V" },
};
