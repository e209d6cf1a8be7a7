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
  publicStoryBy,
  type Story,
  storyBy,
  type Teller,
} from "../../../../features/replay/story.ts";
import { type Frame, framesOf } from "./frames.ts";

export type Match = MatchReply<Command, Fact>;

const teller: Teller<Frame, State, Command, Fact> = {
  game: werewolf,
  secondsOf,
  framesOf: (steps, viewer, truth) => framesOf(steps, viewer, truth && cardsSeen(truth, viewer)),
};

export function publicStory(sights: readonly SeenStep<Fact>[], texts: Texts): Story<Frame> {
  return publicStoryBy(teller, sights, texts);
}

export function storyOf(match: Match, viewer: Viewer): Story<Frame> {
  return storyBy(teller, match, viewer);
}
