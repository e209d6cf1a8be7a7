import type { Ability } from "../../../rules/ability.ts";
import { cardsAmong, choice, targetsAmong } from "../../../rules/choice.ts";
import { invokes, offer } from "../../../rules/flows/asking.ts";
import { draw, handAt, lose, moveCards, table } from "../../../rules/flows/zones.ts";
import { othersOf } from "../../../rules/seats.ts";
import type { General } from "./general.ts";

const heavensEnvy: Ability = {
  id: "heavens-envy",
  name: { zh: "天妒", en: "Heaven's Envy" },
  text: {
    zh: "你的判定牌生效后，你可以获得它。",
    en: "You may gain the card of each of your judgements.",
  },
  *onJudged(play, seat, card) {
    if (yield* invokes(play, seat, "heavens-envy"))
      moveCards(play, [card], table, handAt(seat), "gain");
  },
};

const legacy: Ability = {
  id: "legacy",
  name: { zh: "遗计", en: "Legacy" },
  text: {
    zh: "你每受到 1 点伤害，可以观看牌堆顶的两张牌，把它们分给任意角色。",
    en: "For each point of damage that you take, you may look at the top two cards and give each to anyone.",
  },
  *onDamaged(play, seat, { amount }) {
    for (let point = 0; point < amount; point++) {
      if (!(yield* invokes(play, seat, "legacy"))) continue;
      // They pass through his hand, and he keeps those that he does not give.
      let left = yield* draw(play, seat, 2);
      while (left.length > 0) {
        const choices = choice(
          "give",
          cardsAmong(left, 1, 2),
          targetsAmong(othersOf(play.state, seat)),
        );
        const gift = yield* offer(
          seat,
          { about: "settle", cause: "legacy", other: null },
          () => choices,
        );
        if (!gift) break;
        for (const heir of gift.targets) yield* lose(play, seat, gift.cards, handAt(heir), "give");
        left = left.filter((card) => !gift.cards.includes(card));
      }
    }
  },
};

export const guoJia: General = {
  id: "guo-jia",
  name: { zh: "郭嘉", en: "Guo Jia" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [heavensEnvy, legacy],
};
