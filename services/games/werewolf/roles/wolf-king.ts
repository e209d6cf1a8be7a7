import { gun } from "../skills/gun.ts";
import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

/** One of the pack, who shoots like the hunter. */
export const wolfKing: Role = {
  id: "wolf-king",
  group: "wolf",
  name: { zh: "狼王", en: "Wolf king" },
  initial: { zh: "王", en: "WK" },
  wakesWith: werewolf.id,
  explodes: true,
  shot: gun,
};
