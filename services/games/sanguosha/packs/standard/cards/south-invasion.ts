import { areaAttack } from "./area-attack.ts";
import type { CardRule } from "./card.ts";

export const southInvasion: CardRule = {
  id: "south-invasion",
  kind: "trick",
  name: { zh: "南蛮入侵", en: "South Invasion" },
  text: {
    zh: "其他角色各须打出一张【杀】，否则受到 1 点伤害。",
    en: "Every other player plays a Slash or takes 1 damage.",
  },
  ...areaAttack("slash"),
};
