import type { Viewer } from "../../../../../services/engine/contract.ts";
import type { SeenStep } from "../../../../../services/engine/history/feed.ts";
import type { Texts } from "../../../../../services/engine/text.ts";
import { cardsSeen } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { secondsOf } from "../../../../../services/games/werewolf/coach/teaching/duration.ts";
import type { Command } from "../../../../../services/games/werewolf/rules/commands.ts";
import type { Fact } from "../../../../../services/games/werewolf/rules/facts.ts";
import { werewolf } from "../../../../../services/games/werewolf/rules/game.ts";
import type { State } from "../../../../../services/games/werewolf/rules/state.ts";
import type { MatchReply } from "../../../../../services/matches/replies.ts";
import {
  buildPublicTimeline,
  buildTimeline,
  type Timeline,
  type TimelineBuilder,
} from "../../../../features/replay/timeline/timeline.ts";
import { type Frame, framesOf } from "./frames.ts";

export type ReplayMatch = MatchReply<Command, Fact>;

const builder: TimelineBuilder<Frame, State, Command, Fact> = {
  game: werewolf,
  secondsOf,
  framesOf: (steps, viewer, truth) => framesOf(steps, viewer, truth && cardsSeen(truth, viewer)),
};

export function publicTimeline(sights: readonly SeenStep<Fact>[], texts: Texts): Timeline<Frame> {
  return buildPublicTimeline(builder, sights, texts);
}

export function timelineOf(match: ReplayMatch, viewer: Viewer): Timeline<Frame> {
  return buildTimeline(builder, match, viewer);
}
