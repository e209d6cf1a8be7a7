import type { CardRule } from "./card.ts";

export const dodge: CardRule = {
  id: "dodge",
  kind: "basic",
  name: { zh: "闪", en: "Dodge" },
  text: {
    zh: "抵消一张【杀】，或响应【万箭齐发】。",
    en: "Stops a Slash, or answers Arrow Rain.",
  },
};
