import { cardsAmong, choice, noTargets } from "../../../rules/choice.ts";
import { insist } from "../../../rules/flows/asking.ts";
import { reaches } from "../../../rules/flows/use.ts";
import {
  clearTable,
  handAt,
  moveCards,
  reveal,
  stillOnTable,
  table,
} from "../../../rules/flows/zones.ts";
import { actionOrder } from "../../../rules/seats.ts";
import type { CardRule } from "./card.ts";

export const harvest: CardRule = {
  id: "harvest",
  kind: "trick",
  name: { zh: "五谷丰登", en: "Harvest" },
  text: {
    zh: "亮出与存活人数等量的牌，由你开始，每人选一张。",
    en: "Turn up a card for each player. Starting with you, each takes one.",
  },
  aims: () => [noTargets],
  targetsOf: (state) => actionOrder(state),
  *effect(play, use) {
    const crop = yield* reveal(play, use.targets.length);
    for (const seat of use.targets) {
      if (!(yield* reaches(play, use, seat))) continue;
      const left = stillOnTable(play, crop);
      const question = { about: "settle", cause: "harvest", other: use.user } as const;
      const { cards } =
        left.length > 1
          ? yield* insist(seat, question, choice("card", cardsAmong(left)))
          : { cards: left };
      moveCards(play, cards, table, handAt(seat), "gain");
    }
    clearTable(play, crop);
  },
};
