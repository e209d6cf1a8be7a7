import type { Seat } from "../../../../../engine/contract.ts";
import { demandsOf, mayTarget } from "../../../rules/abilities.ts";
import type { Use } from "../../../rules/ability.ts";
import { targetsAmong } from "../../../rules/choice.ts";
import { damage, harmBy } from "../../../rules/flows/damage.ts";
import { meetsDemand } from "../../../rules/flows/demand.ts";
import type { Flow, Play } from "../../../rules/flows/play.ts";
import { reaches } from "../../../rules/flows/use.ts";
import { othersOf } from "../../../rules/seats.ts";
import type { CardRule } from "./card.ts";

function* fight(play: Play, use: Use, seat: Seat, other: Seat): Flow {
  const demand = { seat, wanted: "slash", cause: "duel", other } as const;
  if (yield* meetsDemand(play, demand, demandsOf(play.state, other)))
    yield* fight(play, use, other, seat);
  else yield* damage(play, harmBy(use, seat, other));
}

export const duel: CardRule = {
  id: "duel",
  kind: "trick",
  name: { zh: "决斗", en: "Duel" },
  text: {
    zh: "由目标开始，你们轮流打出【杀】，先不打出的一方受到对方造成的 1 点伤害。",
    en: "You and another player take turns to play a Slash, the other first. Whoever does not takes 1 damage.",
  },
  aims: (state, user) => [
    targetsAmong(othersOf(state, user).filter((seat) => mayTarget(state, "duel", seat))),
  ],
  *effect(play, use) {
    for (const target of use.targets) {
      if (yield* reaches(play, use, target)) yield* fight(play, use, target, use.user);
    }
  },
};
