import type { Typed } from "../../services/engine/contract.ts";
import { seededDice } from "../../services/engine/dice.ts";
import { QuickTable } from "../../services/engine/live/quick-table.ts";
import type { Analyst, History } from "../../services/engine/playout/analyst.ts";
import { readReal, realMatches } from "./corpus.ts";

export function historyOf({ steps }: { steps: readonly { facts: readonly Typed[] }[] }): History {
  return steps.map(({ facts }) => facts);
}

/** A whole match of bots. */
export function botHistory({ game, bot }: Analyst, setUp: Typed, seed: number): History {
  return historyOf(new QuickTable(game, setUp, seededDice(seed)).playOut(() => bot));
}

/** Every match of the corpus; none without it. */
export function realHistories() {
  return realMatches.map((file) => ({ file, history: historyOf(readReal(file).record) }));
}
