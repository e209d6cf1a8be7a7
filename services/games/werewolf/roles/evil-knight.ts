import { groupAt } from "../rules/seats.ts";
import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

export const evilKnight: Role = {
  id: "evil-knight",
  group: "wolf",
  name: { zh: "恶灵骑士", en: "Evil knight" },
  otherNames: "恶灵 恶夜骑士",
  initial: { zh: "恶", en: "EK" },
  summary: {
    zh: "不能自爆，不能被刀，夜里不会出局；查验他或毒他的神职会被反伤出局。",
    en: "A wolf who cannot explode, be knifed or die at night. A god who checks or poisons him dies.",
  },
  single: true,
  wakesWith: werewolf.id,
  knifeProof: true,
  survives: (_state, { time }) => time === "night",
  strikesBack(state, { act, skill }) {
    const isGods = act.seats.some((user) => groupAt(state, user) === "god");
    return isGods && (skill.kind === "check" || skill.kind === "poison") ? "reflect" : null;
  },
};
