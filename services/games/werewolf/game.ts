import type { Game } from "../contract.ts";
import { makeBoardKey } from "./board.ts";
import type { Command } from "./commands.ts";
import { decide } from "./decide.ts";
import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import { result } from "./figures.ts";
import { type Prompt, prompts } from "./prompts.ts";
import { harmless, moment, pin } from "./replaying.ts";
import { initialState, type State } from "./state.ts";
import { view } from "./view.ts";

export const werewolf: Game<State, Command, Fact, Prompt> = {
  id: "werewolf",
  initialState,
  decide,
  evolve,
  view,
  // What `view` lets through are facts like any other, with the secrets left out.
  observe: evolve,
  prompts,
  outline: ({ seats, board, round, ending }) => {
    return { seats, board: makeBoardKey(board), round, over: ending !== null };
  },
  result,
  moment,
  harmless,
  pin,
};
