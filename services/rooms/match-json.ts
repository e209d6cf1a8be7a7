import type { Seat, Viewer } from "../engine/contract.ts";
import type { FeedItem, SeenStep } from "../engine/history/feed.ts";
import { promptIdOf } from "../engine/live/state.ts";
import { commonTurn, seatsAsked, seenAnswers } from "../engine/live/turn.ts";
import { type Texts, textsIn } from "../engine/text.ts";
import type { Match } from "../matches/match.ts";

/**
 * Writes the turns and feeds of a match as it stands. A move is shown to a dozen sockets, and what
 * is the same for several of them is written once.
 */
export class MatchJson {
  private readonly common = new Map<boolean, string>();
  private readonly sights = new Map<SeenStep, { json: string; texts: Texts }>();
  private readonly prompts: Map<Seat, string>;

  /** `played` is the match's number in its room. */
  constructor(
    private readonly match: Match,
    private readonly played: number,
    earlier: MatchJson | null,
  ) {
    // An answer that is held changes no state, and so nobody's prompts.
    const stands = earlier?.match.feed.record.state === match.feed.record.state;
    this.prompts = earlier && stands ? earlier.prompts : new Map();
  }

  /** The viewer's `Turn`, or null. */
  turn(viewer: Viewer): string {
    const { game, feed } = this.match;
    const { live, state } = feed.record;
    if (!live) return "null";
    const isJudge = viewer === "judge";
    const common = this.common.get(isJudge) ?? fieldsOf(commonTurn(game, state, live, isJudge));
    this.common.set(isJudge, common);
    const answers = seenAnswers(game, state, live.window.held, viewer);
    const askings: string[] = [];
    for (const seat of seatsAsked(game, state, live, viewer)) {
      const prompts = this.promptsOf(seat);
      // A prompt's id starts with the match's number, so that no rematch repeats one.
      const id = `${this.played}.${promptIdOf(live.window, seat)}`;
      if (prompts !== "[]") askings.push(`{"seat":${seat},"id":"${id}","prompts":${prompts}}`);
    }
    return `{${common},"answers":${listJson(answers)},"askings":[${askings.join()}]}`;
  }

  /** The fields `items` and `texts` of a feed. */
  feed(items: readonly FeedItem[]): string {
    const texts = {};
    const write = (sight: SeenStep): string => {
      const written = this.sights.get(sight) ?? {
        json: JSON.stringify(sight),
        texts: textsIn(sight, this.match.texts),
      };
      this.sights.set(sight, written);
      Object.assign(texts, written.texts);
      return written.json;
    };
    const written = items.map(({ n, retracts, sights }) => {
      return `{"n":${n},"retracts":${retracts},"sights":[${sights.map(write).join()}]}`;
    });
    return `"items":[${written.join()}],"texts":${JSON.stringify(texts)}`;
  }

  private promptsOf(seat: Seat): string {
    const { game, feed } = this.match;
    const prompts = this.prompts.get(seat) ?? listJson(game.prompts(feed.record.state, seat));
    this.prompts.set(seat, prompts);
    return prompts;
  }
}

function fieldsOf(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}

/** Most are empty, and even that costs `JSON.stringify` a call out of compiled code. */
function listJson(list: readonly object[]): string {
  return list.length === 0 ? "[]" : JSON.stringify(list);
}
