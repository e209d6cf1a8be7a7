import type { Typed } from "../../../../services/engine/contract.ts";
import { seededDice } from "../../../../services/engine/dice.ts";
import type { Branch } from "../../../../services/engine/playout/branch.ts";

/** A branch at its fork, and after each move since. */
export type Trail<
  State,
  Command extends Typed,
  Fact extends Typed,
  Prompt extends Typed,
> = readonly [Branch<State, Command, Fact, Prompt>, ...Branch<State, Command, Fact, Prompt>[]];

/** Plays the moves again, as far as the rules take them. */
export function replayMoves<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>(
  fork: Branch<State, Command, Fact, Prompt>,
  moves: readonly (readonly Command[])[],
): Trail<State, Command, Fact, Prompt> {
  const later: (typeof fork)[] = [];
  for (const move of moves) {
    const played = (later.at(-1) ?? fork).play(move, seededDice(0));
    if (!played.ok) break;
    later.push(played.branch);
  }
  return [fork, ...later];
}

export function movesOf<State, Command extends Typed, Fact extends Typed, Prompt extends Typed>(
  trail: Trail<State, Command, Fact, Prompt>,
): Command[][] {
  return trail.slice(1).map(({ steps }, before) => {
    return steps.slice(trail[before]?.steps.length).map(({ command }) => command);
  });
}
