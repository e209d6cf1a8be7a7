import { equipment } from "./equipment.ts";

export const blueSteelSword = equipment("weapon", {
  id: "blue-steel-sword",
  name: { zh: "青釭剑", en: "Blue Steel Sword" },
  text: {
    zh: "你的【杀】无视目标的防具。",
    en: "Your Slash ignores its target's armour.",
  },
  range: 2,
  piercesArmour: true,
});
