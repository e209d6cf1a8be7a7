import type { Typed } from "../../../engine/contract.ts";
import type { Step } from "../../../engine/history/events.ts";
import { evolve } from "../rules/evolve.ts";
import type { Fact } from "../rules/facts.ts";
import { initialState, type State } from "../rules/state.ts";

export interface Happening {
  readonly fact: Fact;
  /** The table just before it. Sides change, so a deed is judged by this and not by the last. */
  readonly before: State;
  readonly at: { readonly step: string; readonly round: number };
}

/** `last` has the cards that the judge had yet to learn on night 1. */
export function happeningsIn(steps: readonly Step<Typed, Fact>[], last: State): Happening[] {
  let state = initialState;
  return steps.flatMap(({ id, facts }) => {
    return facts.map((fact) => {
      const before = state.round > 1 ? state : { ...state, roles: last.roles };
      state = evolve(state, fact);
      return { fact, before, at: { step: id, round: state.round } };
    });
  });
}
