import { equipment } from "./equipment.ts";

export const serpentSpear = equipment("weapon", {
  id: "serpent-spear",
  name: { zh: "丈八蛇矛", en: "Serpent Spear" },
  text: {
    zh: "你可以将两张手牌当【杀】使用或打出。",
    en: "You may use or play two hand cards as a Slash.",
  },
  range: 3,
  conversions: [{ into: "slash", count: 2, takes: () => true }],
});
