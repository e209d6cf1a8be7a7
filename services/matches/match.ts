import { emptyHead, type LogHead } from "../../db/log/hash.ts";
import type { LogRow, LogState } from "../../db/log/read.ts";
import type { Game, Typed } from "../engine/contract.ts";
import type { Capacity } from "../engine/history/capacity.ts";
import type { MatchEvent } from "../engine/history/events.ts";
import { emptyFeed, extendFeed, type Feed } from "../engine/history/feed.ts";
import type { MatchRecord } from "../engine/history/record.ts";
import { outlineOf, type Stop, stopOf } from "../engine/history/status.ts";
import type { Texts } from "../engine/text.ts";
import { eventOf, textsOf } from "./rows.ts";

/** A stored match, folded. It holds every secret, and is never sent as it is. */
export interface Match extends Omit<LogState, "game" | "length"> {
  readonly game: Game;
  readonly head: LogHead;
  readonly events: readonly MatchEvent[];
  readonly texts: Texts;
  /** The spectator's, whose `record` is the whole truth. */
  readonly feed: Feed;
  /** The record after each event of the last commit, where this process decided them. */
  readonly recentRecords: readonly MatchRecord[];
  /** When the spectator's latest item was made. */
  readonly shownAt: string | null;
  /** How many characters its events and texts take as JSON. */
  readonly size: number;
  readonly over: boolean;
  readonly stopped: Stop | null;
  /** Has been over, and so open to every reader, even if it has been reopened since. */
  readonly revealed: boolean;
}

/** Each correction repeats the steps after it, so the limit on events does not bound this. */
export const sizeCapacity: Capacity = { limit: 16_000_000, reserve: 100_000 };

const refolding: ReadonlySet<string> = new Set(["correct", "undo", "add-remark", "remove-remark"]);

/** Whether it folds the whole match again, which can take long enough to hold up other tables. */
export function refolds({ type }: Typed): boolean {
  return refolding.has(type);
}

export function unreadMatch({ length, ...state }: LogState, game: Game): Match {
  return {
    ...state,
    game,
    head: emptyHead(state.id),
    events: [],
    texts: {},
    feed: emptyFeed(game, "spectator"),
    recentRecords: [],
    shownAt: null,
    size: 0,
    over: false,
    stopped: null,
    revealed: false,
  };
}

/** The match after these rows, which follow its head. One who has decided a row has its `record`. */
export function extendMatch(match: Match, rows: readonly LogRow[], record?: MatchRecord): Match {
  let { feed, shownAt, over, revealed } = match;
  const events = rows.map(eventOf);
  const texts = rows.some((row) => row.texts) ? textsOf(rows) : null;
  for (const event of events) {
    const shown = feed.items.length;
    feed = extendFeed(match.game, feed, event, record);
    if (feed.items.length > shown) shownAt = event.at;
    over = outlineOf(match.game, feed.record).over;
    revealed ||= over;
  }
  return {
    ...match,
    head: rows.at(-1) ?? match.head,
    events: match.events.concat(events),
    texts: texts ? { ...match.texts, ...texts } : match.texts,
    feed,
    recentRecords: [],
    shownAt,
    size: match.size + JSON.stringify([events, texts ?? {}]).length,
    over,
    stopped: stopOf(match.game, feed.record),
    revealed,
  };
}
