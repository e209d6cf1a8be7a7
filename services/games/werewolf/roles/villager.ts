import type { Role } from "./role.ts";

export const villager: Role = {
  id: "villager",
  group: "villager",
  name: { zh: "平民", en: "Villager" },
  otherNames: "民 村民 普通村民 普村 白板 civilian",
  initial: { zh: "民", en: "V" },
  summary: { zh: "没有技能，靠发言和投票找狼。", en: "Has no skill but speech and a vote." },
};
