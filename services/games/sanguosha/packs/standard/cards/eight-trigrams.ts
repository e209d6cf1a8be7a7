import { announce } from "../../../rules/flows/asking.ts";
import { judge } from "../../../rules/flows/judgement.ts";
import { equipment } from "./equipment.ts";

export const eightTrigrams = equipment("armour", {
  id: "eight-trigrams",
  name: { zh: "八卦阵", en: "Eight Trigrams" },
  text: {
    zh: "需要使用或打出【闪】时，你可以判定：红色视为一张【闪】。",
    en: "When you are asked for a Dodge, you may judge: red counts as one.",
  },
  armour: true,
  supply: {
    name: "dodge",
    *fetch(play, seat) {
      announce(play, seat, "eight-trigrams");
      const { colour } = yield* judge(play, seat, "eight-trigrams");
      return colour === "red"
        ? { name: "dodge", via: "eight-trigrams", cards: [], colour: null }
        : null;
    },
  },
});
