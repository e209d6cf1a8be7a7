import type { Ability } from "../../../rules/ability.ts";
import type { General } from "./general.ts";

const ambush: Ability = {
  id: "ambush",
  name: { zh: "奇袭", en: "Ambush" },
  text: {
    zh: "你可以将一张黑色牌当【过河拆桥】使用。",
    en: "You may use a black card as Sabotage.",
  },
  conversions: [
    { into: "sabotage", alsoEquipment: true, takes: ({ colour }) => colour === "black" },
  ],
};

export const ganNing: General = {
  id: "gan-ning",
  name: { zh: "甘宁", en: "Gan Ning" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [ambush],
};
