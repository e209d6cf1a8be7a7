import { FastSimulator } from "../../services/engine/bots/fast-simulator.ts";
import type { Typed } from "../../services/engine/contract.ts";
import { seededDice } from "../../services/engine/dice.ts";
import type { FactsByStep, PlayoutRules, Slip } from "../../services/engine/playout/rules.ts";
import { readReal, realMatches } from "./corpus.ts";

export function factsByStepOf({
  steps,
}: {
  steps: readonly { facts: readonly Typed[] }[];
}): FactsByStep {
  return steps.map(({ facts }) => facts);
}

/** A whole match of bots. */
export function botMatchFacts(
  { game, bot }: PlayoutRules,
  setUp: Typed,
  seed: number,
): FactsByStep {
  return factsByStepOf(new FastSimulator(game, setUp, seededDice(seed)).playOut(() => bot));
}

/** Every match of the corpus; none without it. */
export function realMatchFacts() {
  return realMatches.map((file) => ({ file, history: factsByStepOf(readReal(file).record) }));
}

/** Each slip in a few words, such as "error: ballot of 9 on 5". */
export function describeSlips(slips: readonly Slip[]): string[] {
  return slips.map(({ plain, deed, seats, target }) => {
    return `${plain ? "error" : "luck"}: ${deed} of ${seats} on ${target}`;
  });
}
