import type { Wording } from "../../../../services/engine/wording.ts";
import { evolve } from "../../../../services/games/werewolf/rules/evolve.ts";
import type { Fact } from "../../../../services/games/werewolf/rules/facts.ts";
import { isNight } from "../../../../services/games/werewolf/rules/stage.ts";
import {
  initialState,
  type State,
  type Vote,
} from "../../../../services/games/werewolf/rules/state.ts";
import type { ScreenFeed } from "../../../features/judge/screen/feed.ts";
import { sentencesOf } from "../replay/timeline/frame-content.ts";
import { type Half, sameHalf } from "../replay/timeline/frames.ts";
import { newsIn } from "../replay/timeline/summary.ts";
import { publicTimeline } from "../replay/timeline/timeline.ts";
import { type Arrow, arrowsOf } from "../table/arrows.ts";

/** What the screen shows now. */
export interface ScreenModel extends Half {
  readonly state: State;
  readonly arrows: readonly Arrow[];
  /** Today's latest, which the table goes on talking about. */
  readonly vote: Vote | null;
  /** The latest is last. */
  readonly news: readonly { readonly index: number; readonly sentences: readonly Wording[] }[];
}

const newsShown = 3;

// Claims would push the deaths out of sight, and the others have places of their own.
const notNews: readonly Fact["type"][] = ["spoke", "voted", "announced", "claimed"];

export function screenModelOf({
  sights,
  texts,
}: Pick<ScreenFeed<Fact>, "sights" | "texts">): ScreenModel {
  const state = sights.flat().reduce(evolve, initialState);
  const half: Half = { round: state.round, time: isNight(state) ? "night" : "day" };
  const today = publicTimeline(sights, texts).frames.filter((frame) => {
    return sameHalf(frame, half) || frame.state.ending;
  });
  const news = today.map((frame) => {
    const facts = newsIn(frame).filter(({ type }) => !notNews.includes(type));
    return { index: frame.index, sentences: sentencesOf(facts, texts) };
  });
  // The last step, rather than its last frame: an election's ballots come with the night's deaths.
  const latest = today.filter(({ source }) => source === today.at(-1)?.source);
  return {
    ...half,
    state,
    arrows: state.ending ? [] : arrowsOf(latest.flatMap(({ facts }) => facts)),
    vote: state.votes.findLast(({ round }) => round === state.round) ?? null,
    news: news.filter(({ sentences }) => sentences.length > 0).slice(-newsShown),
  };
}
