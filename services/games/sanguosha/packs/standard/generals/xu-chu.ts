import type { Ability } from "../../../rules/ability.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import type { General } from "./general.ts";

const bareChested: Ability = {
  id: "bare-chested",
  name: { zh: "裸衣", en: "Bare-Chested" },
  text: {
    zh: "摸牌阶段，你可以少摸一张：本回合你使用的【杀】或【决斗】造成的伤害 +1。",
    en: "You may draw one card fewer. If so, your Slashes and Duels deal 1 more damage this turn.",
  },
  *atDraw(play, seat, count) {
    if (!(yield* invokes(play, seat, "bare-chested"))) return count;
    play.count("bare-chested");
    return count - 1;
  },
  damageBonus(play, seat, { user, cause }) {
    const isBare = play.state.turn === seat && play.timesOf("bare-chested") > 0;
    return Number(isBare && user === seat && (cause === "slash" || cause === "duel"));
  },
};

export const xuChu: General = {
  id: "xu-chu",
  name: { zh: "许褚", en: "Xu Chu" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [bareChested],
};
