import type { Game } from "../../../engine/contract.ts";
import { makeBoardKey } from "./board.ts";
import type { Command } from "./commands.ts";
import { positionKey, skipCommand, withDraws } from "./corrections.ts";
import { latestBallots, withoutBallots } from "./day/ballots.ts";
import { decide } from "./decide.ts";
import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import { defaultClocks, optionalClocks } from "./live/clocks.ts";
import { close } from "./live/close.ts";
import { seatPrompts } from "./live/seat-prompts.ts";
import { takeAnswer } from "./live/take-answer.ts";
import { wait } from "./live/wait.ts";
import { judgePrompts, type Prompt } from "./prompts.ts";
import { result } from "./result/figures.ts";
import { results } from "./result/result-only.ts";
import { deathOf } from "./seats.ts";
import { initialState, type State } from "./state.ts";
import { view } from "./view.ts";

export const werewolf: Game<State, Command, Fact, Prompt> = {
  id: "werewolf",
  versions: { results: 1, rollups: 2, ratings: 1, scores: 2, moments: 1, curves: 1 },
  initialState,
  decide,
  evolve,
  view,
  // What `view` lets through are facts like any other, with the secrets left out.
  observe: evolve,
  prompts(state, viewer) {
    if (viewer === "spectator") return [];
    return viewer === "judge" ? judgePrompts(state) : seatPrompts(state, viewer);
  },
  live: {
    clocks: defaultClocks,
    optionalClocks,
    wait,
    take: takeAnswer,
    close,
    inPlay: (state, seat) => !deathOf(state, seat),
    hiddenBallots: { strip: withoutBallots, latest: latestBallots },
  },
  outline: ({ seats, board, round, ending }) => {
    return { seats, board: makeBoardKey(board), round, over: ending !== null };
  },
  result,
  results,
  positionKey,
  skipCommand,
  isRemark: ({ type }) => type === "claim",
  withDraws,
};
