import type { Texts } from "../../../../../services/engine/text.ts";
import type { Wording } from "../../../../../services/engine/wording.ts";
import { secondsOf } from "../../../../../services/games/sanguosha/coach/teaching/duration.ts";
import type { Command } from "../../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../../services/games/sanguosha/rules/facts.ts";
import { sanguosha } from "../../../../../services/games/sanguosha/rules/game.ts";
import { narrate } from "../../../../../services/games/sanguosha/words/narration.ts";
import type { MatchReply } from "../../../../../services/matches/replies.ts";
import { makeTimelines } from "../../../../features/replay/timeline/timeline.ts";
import { type Frame, framesOf } from "./frames.ts";

export type ReplayMatch = MatchReply<Command, Fact>;

export const { timelineOf, publicTimeline } = makeTimelines({
  game: sanguosha,
  framesOf,
  secondsOf,
});

/** Nothing for the first frame: the table says who is who. */
export function sentencesOf({ index, facts, state }: Frame, texts: Texts): Wording[] {
  return index === 0 ? [] : facts.flatMap((fact) => narrate(fact, state, texts) ?? []);
}

/** For how many milliseconds autoplay stays: long enough to read. */
export function autoplayDelay({ facts }: Frame): number {
  return Math.min(900 + 600 * facts.length, 4_000);
}
