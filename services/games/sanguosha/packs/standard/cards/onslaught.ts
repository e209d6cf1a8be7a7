import { noTargets } from "../../../rules/choice.ts";
import { damage, harmBy } from "../../../rules/damage.ts";
import type { CardName } from "../../../rules/deck.ts";
import { meets } from "../../../rules/demand.ts";
import { othersOf } from "../../../rules/seats.ts";
import { reaches } from "../../../rules/use.ts";
import type { CardRule } from "./card.ts";

/** A trick on everyone else: each plays this card or takes 1 damage. */
export function onslaught(wanted: CardName): Pick<CardRule, "aims" | "targetsOf" | "effect"> {
  return {
    aims: () => [noTargets],
    targetsOf: (state, { user }) => othersOf(state, user),
    *effect(play, use) {
      for (const seat of use.targets) {
        if (!(yield* reaches(play, use, seat))) continue;
        const demand = { seat, wanted, cause: use.face.name, other: use.user };
        if (!(yield* meets(play, demand))) yield* damage(play, harmBy(use, seat));
      }
    },
  };
}
