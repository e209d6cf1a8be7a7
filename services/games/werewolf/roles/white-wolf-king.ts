import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

export const whiteWolfKing: Role = {
  id: "white-wolf-king",
  group: "wolf",
  name: { zh: "白狼王", en: "White wolf king" },
  initial: { zh: "白王", en: "WW" },
  summary: {
    zh: "自爆时可以带走一人。",
    en: "A wolf who may take one seat along when he explodes.",
  },
  wakesWith: werewolf.id,
  explodes: true,
  takes: true,
};
