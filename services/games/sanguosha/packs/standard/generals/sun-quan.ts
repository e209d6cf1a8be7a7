import { generalAt } from "../../../rules/abilities.ts";
import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice } from "../../../rules/choice.ts";
import { discard, draw } from "../../../rules/flows/zones.ts";
import { cardsOf } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const balance: Ability = {
  id: "balance",
  name: { zh: "制衡", en: "Balance" },
  text: {
    zh: "出牌阶段限一次，你可以弃任意张牌，再摸等量的牌。",
    en: "Once in your Play phase, you may discard any number of cards and draw as many.",
  },
  action: {
    once: true,
    choices(state, seat) {
      const cards = cardsOf(state, seat);
      return choice("balance", cardsAmong(cards, 1, cards.length));
    },
    *perform(play, { seat, cards }) {
      yield* discard(play, seat, cards);
      yield* draw(play, seat, cards.length);
    },
  },
};

const rescue: Ability = {
  id: "rescue",
  name: { zh: "救援", en: "Rescue" },
  text: {
    zh: "主公技，锁定技。你濒死时，其他吴势力角色对你使用的【桃】多回复 1 点体力。",
    en: "Lord skill. While you are dying, another Wu player's Peach heals you 2.",
  },
  lord: true,
  // Nobody else can use a Peach on him unless he is dying.
  peachBonus: (state, seat, user) =>
    Number(user !== seat && generalAt(state, user)?.kingdom === "wu"),
};

export const sunQuan: General = {
  id: "sun-quan",
  name: { zh: "孙权", en: "Sun Quan" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [balance, rescue],
};
