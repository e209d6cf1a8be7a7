import { generalAt } from "../../../rules/abilities.ts";
import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice, targetsAmong } from "../../../rules/choice.ts";
import { invokes } from "../../../rules/flows/asking.ts";
import { heal } from "../../../rules/flows/damage.ts";
import { discard, draw } from "../../../rules/flows/zones.ts";
import { handOf, isWounded, othersOf } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const marriage: Ability = {
  id: "marriage",
  name: { zh: "结姻", en: "Marriage" },
  text: {
    zh: "出牌阶段限一次，你可以弃两张手牌，与一名受伤的男性角色各回复 1 点体力。",
    en: "Once in your Play phase, you may discard two hand cards: you and a wounded man each heal 1.",
  },
  action: {
    once: true,
    choices(state, seat) {
      const men = othersOf(state, seat).filter(
        (other) => generalAt(state, other)?.gender === "male",
      );
      const wounded = men.filter((man) => isWounded(state, man));
      return choice("marriage", cardsAmong(handOf(state, seat), 2), targetsAmong(wounded));
    },
    *perform(play, { seat, cards, targets }) {
      yield* discard(play, seat, cards);
      for (const healed of [seat, ...targets]) heal(play, healed, seat, "marriage");
    },
  },
};

const warriorLady: Ability = {
  id: "warrior-lady",
  name: { zh: "枭姬", en: "Warrior Lady" },
  text: {
    zh: "你每失去一张装备区里的牌，可以摸两张牌。",
    en: "For each card that leaves your equipment, you may draw 2.",
  },
  *onUnequipped(play, seat) {
    if (yield* invokes(play, seat, "warrior-lady")) yield* draw(play, seat, 2);
  },
};

export const sunShangxiang: General = {
  id: "sun-shangxiang",
  name: { zh: "孙尚香", en: "Sun Shangxiang" },
  kingdom: "wu",
  gender: "female",
  hp: 3,
  skills: [marriage, warriorLady],
};
