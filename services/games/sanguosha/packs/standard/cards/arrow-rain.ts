import { areaAttack } from "./area-attack.ts";
import type { CardRule } from "./card.ts";

export const arrowRain: CardRule = {
  id: "arrow-rain",
  kind: "trick",
  name: { zh: "万箭齐发", en: "Arrow Rain" },
  text: {
    zh: "其他角色各须打出一张【闪】，否则受到 1 点伤害。",
    en: "Every other player plays a Dodge or takes 1 damage.",
  },
  ...areaAttack("dodge"),
};
