import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice, targetsAmong } from "../../../rules/choice.ts";
import { heal } from "../../../rules/flows/damage.ts";
import { handAt, lose } from "../../../rules/flows/zones.ts";
import { handOf, othersOf } from "../../../rules/seats.ts";
import type { General } from "./general.ts";
import { kingdomSupply } from "./kingdom-supply.ts";

const benevolence: Ability = {
  id: "benevolence",
  name: { zh: "仁德", en: "Benevolence" },
  text: {
    zh: "出牌阶段，你可以把任意张手牌交给其他角色；本阶段给满两张时，你回复 1 点体力。",
    en: "In your Play phase you may give hand cards to others. On giving the second, heal 1.",
  },
  action: {
    choices(state, seat) {
      const hand = handOf(state, seat);
      return choice(
        "benevolence",
        cardsAmong(hand, 1, hand.length),
        targetsAmong(othersOf(state, seat)),
      );
    },
    *perform(play, { seat, cards, targets }) {
      const before = play.timesOf("cards-given");
      play.count("cards-given", cards.length);
      for (const target of targets) yield* lose(play, seat, cards, handAt(target), "give");
      if (before < 2 && before + cards.length >= 2) heal(play, seat, seat, "benevolence");
    },
  },
};

const rouse: Ability = {
  id: "rouse",
  name: { zh: "激将", en: "Rouse" },
  text: {
    zh: "主公技。你需要使用或打出【杀】时，可以请其他蜀势力角色替你打出。",
    en: "Lord skill. When you could use or play a Slash, you may ask the other Shu players to supply it.",
  },
  lord: true,
  supply: kingdomSupply("rouse", "shu", "slash"),
};

export const liuBei: General = {
  id: "liu-bei",
  name: { zh: "刘备", en: "Liu Bei" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [benevolence, rouse],
};
