import type { Ability } from "../../../rules/ability.ts";
import type { General } from "./general.ts";

const warriorSaint: Ability = {
  id: "warrior-saint",
  name: { zh: "武圣", en: "Warrior Saint" },
  text: {
    zh: "你可以将一张红色牌当【杀】使用或打出。",
    en: "You may use or play a red card as a Slash.",
  },
  conversions: [{ into: "slash", alsoEquipment: true, takes: ({ colour }) => colour === "red" }],
};

export const guanYu: General = {
  id: "guan-yu",
  name: { zh: "关羽", en: "Guan Yu" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [warriorSaint],
};
