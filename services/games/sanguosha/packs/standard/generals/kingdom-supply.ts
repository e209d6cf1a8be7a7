import type { Seat } from "../../../../../engine/contract.ts";
import { generalAt } from "../../../rules/abilities.ts";
import type { Supply } from "../../../rules/ability.ts";
import type { CardName } from "../../../rules/deck.ts";
import { announce } from "../../../rules/flows/asking.ts";
import { demandFor } from "../../../rules/flows/demand.ts";
import { othersOf } from "../../../rules/seats.ts";
import type { State } from "../../../rules/state.ts";
import type { Kingdom } from "./general.ts";

/** A Lord's call on the others of his kingdom to play a card for him. */
export function kingdomSupply(skill: string, kingdom: Kingdom, name: CardName): Supply {
  const subjects = (state: State, lord: Seat): Seat[] => {
    return othersOf(state, lord).filter((seat) => generalAt(state, seat)?.kingdom === kingdom);
  };
  return {
    name,
    isOpen: (state, lord) => subjects(state, lord).length > 0,
    *fetch(play, lord, targets) {
      announce(play, lord, skill, targets);
      for (const seat of subjects(play.state, lord)) {
        const face = yield* demandFor(play, {
          seat,
          wanted: name,
          cause: skill,
          other: lord,
          target: targets[0],
        });
        if (face) return { ...face, via: skill };
      }
      return null;
    },
  };
}
