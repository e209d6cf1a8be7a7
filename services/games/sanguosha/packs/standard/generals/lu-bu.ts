import type { Ability } from "../../../rules/ability.ts";
import type { General } from "./general.ts";

const unmatched: Ability = {
  id: "unmatched",
  name: { zh: "无双", en: "Unmatched" },
  text: {
    zh: "锁定技。你的【杀】需要两张【闪】才能抵消；与你【决斗】的角色每次须打出两张【杀】。",
    en: "Your Slash needs two Dodges, and your opponent in a Duel needs two Slashes each time.",
  },
  doublesDemands: true,
};

export const luBu: General = {
  id: "lu-bu",
  name: { zh: "吕布", en: "Lü Bu" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: [unmatched],
};
