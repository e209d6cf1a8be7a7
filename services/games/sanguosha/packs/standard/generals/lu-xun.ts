import type { Ability } from "../../../rules/ability.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import { draw } from "../../../rules/flows/zones.ts";
import type { General } from "./general.ts";

const modesty: Ability = {
  id: "modesty",
  name: { zh: "谦逊", en: "Modesty" },
  text: {
    zh: "锁定技。你不能成为【顺手牵羊】或【乐不思蜀】的目标。",
    en: "You cannot be the target of Stealing or Indulging in Pleasure.",
  },
  bars: (name) => name === "stealing" || name === "indulgence",
};

const replenish: Ability = {
  id: "replenish",
  name: { zh: "连营", en: "Replenish" },
  text: {
    zh: "你失去最后一张手牌时，可以摸一张牌。",
    en: "Whenever you lose your last hand card, you may draw 1.",
  },
  *onLastCard(play, seat) {
    if (yield* invokes(play, seat, "replenish")) yield* draw(play, seat, 1);
  },
};

export const luXun: General = {
  id: "lu-xun",
  name: { zh: "陆逊", en: "Lu Xun" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [modesty, replenish],
};
