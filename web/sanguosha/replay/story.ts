import type { Viewer } from "../../../services/games/contract.ts";
import type { Sight } from "../../../services/games/record/feed.ts";
import type { Command } from "../../../services/games/sanguosha/commands.ts";
import type { Fact } from "../../../services/games/sanguosha/facts.ts";
import { sanguosha } from "../../../services/games/sanguosha/game.ts";
import type { State } from "../../../services/games/sanguosha/state.ts";
import { narrate, seatName } from "../../../services/games/sanguosha/words/narration.ts";
import type { Texts } from "../../../services/games/text.ts";
import type { Wording } from "../../../services/games/wording.ts";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { publicStoryBy, type Story, storyBy } from "../../playback/story.ts";
import { type Frame, framesOf } from "./frames.ts";

export type Match = MatchReply<Command, Fact>;

const teller = { game: sanguosha, framesOf };

export function storyOf(match: Match, viewer: Viewer): Story<Frame> {
  return storyBy(teller, match, viewer);
}

export function publicStory(sights: readonly Sight<Fact>[], texts: Texts): Story<Frame> {
  return publicStoryBy(teller, sights, texts);
}

/** Nothing for the first frame: the table says who is who. */
export function sentencesOf({ index, facts, state }: Frame, texts: Texts): Wording[] {
  return index === 0 ? [] : facts.flatMap((fact) => narrate(fact, state, texts) ?? []);
}

export function roundName(round: number): Wording {
  return round === 0
    ? { zh: "开局", en: "The start" }
    : { zh: `第${round}轮`, en: `Round ${round}` };
}

/** Where a match stands, in a few words. */
export function momentName(state: State): Wording {
  const { ending, physical, round, turn, deaths } = state;
  if (ending) return { zh: "终局", en: "The end" };
  if (physical && deaths.length > 0) {
    return { zh: `第${deaths.length}位阵亡`, en: `Death ${deaths.length}` };
  }
  if (round === 0) return roundName(0);
  const [{ zh, en }, who] = [roundName(round), seatName(state, turn)];
  return { zh: `${zh} · ${who.zh}的回合`, en: `${en} · ${who.en}'s turn` };
}

/** For how many milliseconds autoplay stays: long enough to read. */
export function stayOn({ facts }: Frame): number {
  return Math.min(900 + 600 * facts.length, 4_000);
}
