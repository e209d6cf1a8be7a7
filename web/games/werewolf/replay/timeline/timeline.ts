import { cardsSeen } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { secondsOf } from "../../../../../services/games/werewolf/coach/teaching/duration.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import { werewolfReader } from "../../../../../services/games/werewolf/rules/reader.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import type { MatchReply } from "../../../../../services/matches/replies.ts";
import { makeTimelines } from "../../../../features/replay/timeline/timeline.ts";
import { type Frame, framesOf } from "./frames.ts";

export type ReplayMatch = MatchReply<Command, Fact>;

export const { timelineOf, publicTimeline } = makeTimelines<Frame, State, Command, Fact>({
  game: werewolfReader,
  secondsOf,
  framesOf: (steps, viewer, truth) => {
    if (!truth) return framesOf(steps, viewer);
    const spare = viewer === "judge" ? truth.spare : [];
    return framesOf(steps, viewer, { roles: cardsSeen(truth, viewer), spare });
  },
});
