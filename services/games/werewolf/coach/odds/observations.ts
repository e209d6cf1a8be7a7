import type { Viewer } from "../../../../engine/contract.ts";
import type { SkillId } from "../../roles/skill.ts";
import { evolve } from "../../rules/evolve.ts";
import type { Fact } from "../../rules/facts.ts";
import { holdingsOf, unidentified } from "../../rules/seats.ts";
import { type InRound, initialState, type State } from "../../rules/state.ts";
import { type Onlooker, view } from "../../rules/view.ts";

/** A fact that `view` let through, with what its viewer knew just before it. */
export interface SeenFact {
  readonly fact: Fact;
  readonly before: State;
}

/** All that the odds are told of a match. */
export interface Observations {
  readonly viewer: Onlooker;
  readonly steps: readonly (readonly SeenFact[])[];
  /** The fold of it all, short of the cards that the end reveals. */
  readonly known: State;
  /** The cards that the deal showed. One that is shown later need not be the one that was dealt. */
  readonly dealt: State["roles"];
  /** Whether the judge has every card, so that the deal showed all that it was going to. */
  readonly dealtInFull: boolean;
  /** No seat is told of these two, but reasoning from them could rule out the truth. */
  readonly ruledNights: readonly number[];
  readonly overruled: readonly InRound<{ readonly skill: SkillId }>[];
}

/** The cards that the deal shows a viewer, who holds them however late the judge writes them down. */
export function cardsSeen(truth: State, viewer: Viewer): State["roles"] {
  const { board, rules, seats } = truth;
  const table = { ...initialState, board, rules, seats };
  const seen = view({ type: "dealt", holdings: holdingsOf(truth) }, table, viewer);
  return seen ? evolve(table, seen).roles : {};
}

/** What `viewer` saw of the first `count` steps of a match. */
export function observationsOf(
  match: readonly { readonly facts: readonly Fact[] }[],
  viewer: Onlooker,
  count: number = match.length,
): Observations {
  const deal = match.flatMap(({ facts }) =>
    facts.filter(({ type }) => type === "board-set" || type === "dealt"),
  );
  const last = deal.reduce(evolve, initialState);
  let truth = initialState;
  const dealt = cardsSeen(last, viewer);
  let known: State = { ...initialState, roles: dealt };
  const ruledNights: number[] = [];
  const overruled: Observations["overruled"][number][] = [];

  const steps = match.slice(0, count).map(({ facts }) => {
    return facts.flatMap((real): SeenFact[] => {
      if (real.type === "ruled" && real.subject === "night") ruledNights.push(truth.round);
      if (real.type === "acted" && real.overruled)
        overruled.push({ skill: real.act.skill, round: truth.round });
      const [fact, before] = [view(real, truth, viewer), known];
      truth = evolve(truth, real);
      if (fact && fact.type !== "ended") known = evolve(known, fact);
      return fact ? [{ fact, before }] : [];
    });
  });
  const dealtInFull = unidentified(last).length === 0;
  return { viewer, steps, known, dealt, dealtInFull, ruledNights, overruled };
}
