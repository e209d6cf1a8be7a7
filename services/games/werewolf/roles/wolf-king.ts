import { gun } from "../rules/skills/gun.ts";
import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

export const wolfKing: Role = {
  id: "wolf-king",
  group: "wolf",
  name: { zh: "狼王", en: "Wolf king" },
  otherNames: "黑狼王 狼枪 black-wolf-king",
  initial: { zh: "王", en: "WK" },
  summary: {
    zh: "出局时可以开枪，被毒或自爆不能开枪。",
    en: "A wolf who may shoot on dying, unless poisoned or exploded.",
  },
  wakesWith: werewolf.id,
  explodes: true,
  shot: gun,
};
