import { equipment } from "./equipment.ts";

export const renwangShield = equipment("armour", {
  id: "renwang-shield",
  name: { zh: "仁王盾", en: "Renwang Shield" },
  text: {
    zh: "黑色的【杀】对你无效。",
    en: "A black Slash has no effect on you.",
  },
  armour: true,
  voids: ({ colour }) => colour === "black",
});
