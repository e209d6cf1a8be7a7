import type { Ability } from "../../../rules/ability.ts";
import { choice, noCards, targetsAmong } from "../../../rules/choice.ts";
import { cardOf, type Suit, suits } from "../../../rules/deck.ts";
import { insist, invokes } from "../../../rules/flows/asking.ts";
import { damage, harmBySkill } from "../../../rules/flows/damage.ts";
import { blindCard, handAt, lose } from "../../../rules/flows/zones.ts";
import { handOf, othersOf } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const brilliance: Ability = {
  id: "brilliance",
  name: { zh: "英姿", en: "Brilliance" },
  text: {
    zh: "摸牌阶段，你可以多摸一张牌。",
    en: "In your Draw phase you may draw one more.",
  },
  *atDraw(play, seat, count) {
    return (yield* invokes(play, seat, "brilliance")) ? count + 1 : count;
  },
};

const deception: Ability = {
  id: "deception",
  name: { zh: "反间", en: "Deception" },
  text: {
    zh: "出牌阶段限一次，令一名其他角色说一种花色，再抽取并展示你的一张手牌；花色不符，你对其造成 1 点伤害。",
    en: "Once in your Play phase, another player names a suit, then takes and shows one of your hand cards. If it is of another suit, they take 1 damage.",
  },
  action: {
    once: true,
    choices(state, seat) {
      if (handOf(state, seat).length === 0) return [];
      return choice("deception", noCards, targetsAmong(othersOf(state, seat)));
    },
    *perform(play, { seat, targets: [target = seat] }) {
      const question = { about: "settle", cause: "deception", other: seat } as const;
      const { as: suit } = yield* insist(
        target,
        question,
        suits.flatMap((each) => choice(each)),
      );
      play.add({ type: "suit-named", seat: target, suit: suit as Suit });
      const cards = blindCard(play, seat);
      yield* lose(play, seat, cards, handAt(target), "show");
      if (cards.some((card) => cardOf(card).suit !== suit))
        yield* damage(play, harmBySkill("deception", seat, target));
    },
  },
};

export const zhouYu: General = {
  id: "zhou-yu",
  name: { zh: "周瑜", en: "Zhou Yu" },
  kingdom: "wu",
  gender: "male",
  hp: 3,
  skills: [brilliance, deception],
};
