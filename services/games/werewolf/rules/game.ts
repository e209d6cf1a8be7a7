import type { Game } from "../../../engine/contract.ts";
import type { Command } from "./commands.ts";
import { positionKey, skipCommand, withDraws } from "./corrections.ts";
import { latestBallots, withoutBallots } from "./day/ballots.ts";
import { decide } from "./decide.ts";
import type { Fact } from "./facts.ts";
import { defaultClocks, optionalClocks } from "./live/clocks.ts";
import { close } from "./live/close.ts";
import { seatPrompts } from "./live/seat-prompts.ts";
import { takeAnswer } from "./live/take-answer.ts";
import { wait } from "./live/wait.ts";
import { judgePrompts, type Prompt } from "./prompts.ts";
import { werewolfReader } from "./reader.ts";
import { result } from "./result/figures.ts";
import { results } from "./result/result-only.ts";
import { active } from "./seats.ts";
import type { State } from "./state.ts";

export const werewolf: Game<State, Command, Fact, Prompt> = {
  id: "werewolf",
  versions: { results: 1, rollups: 3, ratings: 1, scores: 2, moments: 1, curves: 1 },
  ...werewolfReader,
  decide,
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
    inPlay: (state, seat) => active(state).includes(seat),
    hiddenBallots: { strip: withoutBallots, latest: latestBallots },
  },
  result,
  results,
  positionKey,
  skipCommand,
  isRemark: ({ type }) => type === "claim",
  withDraws,
};
