import type { Viewer } from "../../../../services/games/contract.ts";
import type { Sight } from "../../../../services/games/record/feed.ts";
import type { Texts } from "../../../../services/games/text.ts";
import type { Command } from "../../../../services/games/werewolf/commands.ts";
import type { Fact } from "../../../../services/games/werewolf/facts.ts";
import { werewolf } from "../../../../services/games/werewolf/game.ts";
import { cardsSeen } from "../../../../services/games/werewolf/odds/sight.ts";
import type { State } from "../../../../services/games/werewolf/state.ts";
import { secondsOf } from "../../../../services/games/werewolf/teaching/length.ts";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { publicStoryBy, type Story, storyBy, type Teller } from "../../../playback/story.ts";
import { type Frame, framesOf } from "./frames.ts";

export type Match = MatchReply<Command, Fact>;

const teller: Teller<Frame, State, Command, Fact> = {
  game: werewolf,
  secondsOf,
  framesOf: (steps, viewer, truth) => framesOf(steps, viewer, truth && cardsSeen(truth, viewer)),
};

export function publicStory(sights: readonly Sight<Fact>[], texts: Texts): Story<Frame> {
  return publicStoryBy(teller, sights, texts);
}

export function storyOf(match: Match, viewer: Viewer): Story<Frame> {
  return storyBy(teller, match, viewer);
}
