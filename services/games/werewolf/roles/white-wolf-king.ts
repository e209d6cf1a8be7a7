import { refusal } from "../../../engine/refusal.ts";
import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

const poisoned = refusal(
  "poisoned-take",
  "By this match's rules, a poisoned white wolf king explodes but takes nobody.",
  "按本局规则，被毒的白狼王可以自爆，但不能带人。",
);

export const whiteWolfKing: Role = {
  id: "white-wolf-king",
  group: "wolf",
  name: { zh: "白狼王", en: "White wolf king" },
  otherNames: "白狼",
  initial: { zh: "白王", en: "WW" },
  summary: {
    zh: "自爆时可以带走一人。",
    en: "A wolf who may take one seat along when he explodes.",
  },
  wakesWith: werewolf.id,
  explodes: true,
  takes: {
    forbids({ rules, doomed }, seat) {
      const isPoisoned = doomed?.some((fate) => fate.seat === seat && fate.cause === "poison");
      return isPoisoned && !rules.poisonedTakes ? poisoned : null;
    },
  },
};
