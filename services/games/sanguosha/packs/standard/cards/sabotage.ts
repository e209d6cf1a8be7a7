import type { Seat } from "../../../../../engine/contract.ts";
import { targetsAmong } from "../../../rules/choice.ts";
import { reaches } from "../../../rules/flows/use.ts";
import { discard, pickCard } from "../../../rules/flows/zones.ts";
import { othersOf, playerAt } from "../../../rules/seats.ts";
import type { State } from "../../../rules/state.ts";
import type { CardRule } from "./card.ts";

export function hasAnything(state: State, seat: Seat): boolean {
  const player = playerAt(state, seat);
  return player.hand.length + player.equipment.length + player.judgement.length > 0;
}

export const sabotage: CardRule = {
  id: "sabotage",
  kind: "trick",
  name: { zh: "过河拆桥", en: "Sabotage" },
  text: {
    zh: "弃置一名其他角色手牌、装备区或判定区里的一张牌。",
    en: "Discard a card from another player's hand, equipment or judgement area.",
  },
  aims: (state, user) => [
    targetsAmong(othersOf(state, user).filter((seat) => hasAnything(state, seat))),
  ],
  *effect(play, use) {
    for (const target of use.targets) {
      if (!(yield* reaches(play, use, target))) continue;
      const cards = yield* pickCard(play, use.user, target, "sabotage", { alsoJudgement: true });
      yield* discard(play, target, cards);
    }
  },
};
