import type { Game } from "../../../engine/contract.ts";
import { makeBoardKey } from "./board.ts";
import type { Command } from "./commands.ts";
import { decide } from "./decide.ts";
import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import { live } from "./live.ts";
import { type Prompt, prompts } from "./prompts.ts";
import { result } from "./result/figures.ts";
import { results } from "./result/result-only.ts";
import { initialState, type State } from "./state.ts";
import { view } from "./view.ts";

function withDraws(command: Command, facts: readonly Fact[]): Command {
  const throws = facts.flatMap((fact) => (fact.type === "thrown" ? fact.throws : []));
  return throws.length > 0 ? ({ ...command, throws } as Command) : command;
}

function positionKey({ asking, players }: State): string {
  return asking
    ? JSON.stringify([asking.question, asking.seats])
    : String(players[0]?.general === null);
}

export const sanguosha: Game<State, Command, Fact, Prompt> = {
  id: "sanguosha",
  versions: { results: 1, rollups: 2, ratings: 1, scores: 1, moments: 1, curves: 1 },
  initialState,
  decide,
  evolve,
  view,
  // What `view` lets through are facts like any other, with some cards face down.
  observe: evolve,
  prompts,
  live,
  outline: (state) => {
    const { players, round, ending } = state;
    return { seats: players.length, board: makeBoardKey(state), round, over: ending !== null };
  },
  result,
  results,
  positionKey,
  skipCommand: () => null,
  withDraws,
};
