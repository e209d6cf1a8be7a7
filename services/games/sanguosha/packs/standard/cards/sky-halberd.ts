import { equipment } from "./equipment.ts";

export const skyHalberd = equipment("weapon", {
  id: "sky-halberd",
  name: { zh: "方天画戟", en: "Sky Halberd" },
  text: {
    zh: "你使用的【杀】是最后一张手牌时，可以指定至多三个目标。",
    en: "A Slash that is your last hand card may have up to three targets.",
  },
  range: 4,
  lastSlashTargets: 3,
});
