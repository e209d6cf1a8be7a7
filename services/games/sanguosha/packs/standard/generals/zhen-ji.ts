import type { Ability } from "../../../rules/ability.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import { judge } from "../../../rules/flows/judgement.ts";
import type { General } from "./general.ts";

const riverGoddess: Ability = {
  id: "river-goddess",
  name: { zh: "洛神", en: "River Goddess" },
  text: {
    zh: "准备阶段，你可以判定：黑色则获得此牌，并可以再次判定。",
    en: "In your Start phase you may judge. On black, gain the card, and you may judge again.",
  },
  *atStart(play, seat) {
    while (yield* invokes(play, seat, "river-goddess")) {
      const { colour } = yield* judge(
        play,
        seat,
        "river-goddess",
        (card) => card.colour === "black",
      );
      if (colour === "red") return;
    }
  },
};

const allure: Ability = {
  id: "allure",
  name: { zh: "倾国", en: "Allure" },
  text: {
    zh: "你可以将一张黑色手牌当【闪】使用或打出。",
    en: "You may use or play a black hand card as a Dodge.",
  },
  conversions: [{ into: "dodge", takes: ({ colour }) => colour === "black" }],
};

export const zhenJi: General = {
  id: "zhen-ji",
  name: { zh: "甄姬", en: "Zhen Ji" },
  kingdom: "wei",
  gender: "female",
  hp: 3,
  skills: [riverGoddess, allure],
};
