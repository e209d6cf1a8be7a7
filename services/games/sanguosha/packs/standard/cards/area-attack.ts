import { noTargets } from "../../../rules/choice.ts";
import type { CardName } from "../../../rules/deck.ts";
import { damage, harmBy } from "../../../rules/flows/damage.ts";
import { meetsDemand } from "../../../rules/flows/demand.ts";
import { reaches } from "../../../rules/flows/use.ts";
import { othersOf } from "../../../rules/seats.ts";
import type { CardRule } from "./card.ts";

/** A trick on everyone else: each plays this card or takes 1 damage. */
export function areaAttack(wanted: CardName): Pick<CardRule, "aims" | "targetsOf" | "effect"> {
  return {
    aims: () => [noTargets],
    targetsOf: (state, { user }) => othersOf(state, user),
    *effect(play, use) {
      for (const seat of use.targets) {
        if (!(yield* reaches(play, use, seat))) continue;
        const demand = { seat, wanted, cause: use.face.name, other: use.user };
        if (!(yield* meetsDemand(play, demand))) yield* damage(play, harmBy(use, seat));
      }
    },
  };
}
