import { equipment } from "./equipment.ts";

export const crossbow = equipment("weapon", {
  id: "crossbow",
  name: { zh: "诸葛连弩", en: "Zhuge Crossbow" },
  text: {
    zh: "你使用【杀】没有次数限制。",
    en: "You may use any number of Slashes.",
  },
  range: 1,
  unlimitedSlashes: true,
});
