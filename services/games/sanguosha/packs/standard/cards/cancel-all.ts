import type { CardRule } from "./card.ts";

export const cancelAll: CardRule = {
  id: "cancel-all",
  kind: "trick",
  name: { zh: "无懈可击", en: "Cancel All" },
  text: {
    zh: "在一张锦囊对一名角色生效前使用，抵消它对该角色的效果；也可以抵消另一张【无懈可击】。",
    en: "Just before a trick affects a player, stops it for that player. It can also stop another Cancel All.",
  },
};
