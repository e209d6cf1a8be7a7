import type { GameReader } from "../../../engine/contract.ts";
import { makeBoardKey } from "./board.ts";
import type { Command } from "./commands.ts";
import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import { initialState, type State } from "./state.ts";
import { view } from "./view.ts";

/** A replay loads only this, and none of the code that decides a command. */
export const werewolfReader: GameReader<State, Command, Fact> = {
  initialState,
  evolve,
  view,
  // What `view` lets through are facts like any other, with the secrets left out.
  observe: evolve,
  outline: ({ seats, board, round, ending }) => {
    return { seats, board: makeBoardKey(board), round, over: ending !== null };
  },
};
