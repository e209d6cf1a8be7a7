import type { Ability } from "../../../rules/ability.ts";
import type { General } from "./general.ts";

const dragonHeart: Ability = {
  id: "dragon-heart",
  name: { zh: "龙胆", en: "Dragon Heart" },
  text: {
    zh: "你可以将【杀】当【闪】、【闪】当【杀】使用或打出。",
    en: "You may use or play a Slash as a Dodge, or a Dodge as a Slash.",
  },
  conversions: [
    { into: "dodge", takes: ({ name }) => name === "slash" },
    { into: "slash", takes: ({ name }) => name === "dodge" },
  ],
};

export const zhaoYun: General = {
  id: "zhao-yun",
  name: { zh: "赵云", en: "Zhao Yun" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [dragonHeart],
};
