import type { Seat } from "../../../../../engine/contract.ts";
import { abilitiesOf, mayTarget } from "../../../rules/abilities.ts";
import { targetsAmong } from "../../../rules/choice.ts";
import { seatsWithin } from "../../../rules/distance.ts";
import { reaches } from "../../../rules/flows/use.ts";
import { handAt, lose, pickCard } from "../../../rules/flows/zones.ts";
import type { CardRule } from "./card.ts";
import { hasAnything } from "./sabotage.ts";

export const stealing: CardRule = {
  id: "stealing",
  kind: "trick",
  name: { zh: "顺手牵羊", en: "Stealing" },
  text: {
    zh: "获得距离为 1 的一名角色手牌、装备区或判定区里的一张牌。",
    en: "Take a card from the hand, equipment or judgement area of a player at distance 1.",
  },
  aims(state, user) {
    const reach = abilitiesOf(state, user).some((it) => it.tricksReachAll) ? Infinity : 1;
    const isLegal = (seat: Seat): boolean =>
      hasAnything(state, seat) && mayTarget(state, "stealing", seat);
    return [targetsAmong(seatsWithin(state, user, reach).filter(isLegal))];
  },
  *effect(play, use) {
    for (const target of use.targets) {
      if (!(yield* reaches(play, use, target))) continue;
      const cards = yield* pickCard(play, use.user, target, "stealing", { alsoJudgement: true });
      yield* lose(play, target, cards, handAt(use.user), "take");
    }
  },
};
