import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

/** One of the pack, who may take a seat with him when he explodes. */
export const whiteWolfKing: Role = {
  id: "white-wolf-king",
  group: "wolf",
  name: { zh: "白狼王", en: "White wolf king" },
  initial: { zh: "白王", en: "WW" },
  wakesWith: werewolf.id,
  explodes: true,
  takes: true,
};
