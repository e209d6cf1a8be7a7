import type { Typed } from "../../../../services/engine/contract.ts";
import { applyFeedItem, type SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type {
  ClockMessage,
  FeedMessage,
  HeaderMessage,
  SpectatorMessage,
} from "../../../../services/matches/messages.ts";

/** All that the big screen holds: what a spectator was sent, and nothing else. */
export interface ScreenFeed<Fact = Typed> {
  readonly about: HeaderMessage | null;
  readonly sights: readonly SeenStep<Fact>[];
  readonly texts: Texts;
  /** Which step gave a seat the floor, and when, by this device's clock. */
  readonly floor: { readonly step: number; readonly since: number } | null;
}

export interface ScreenProps {
  about: HeaderMessage;
  feed: ScreenFeed;
}

export const emptyFeed: ScreenFeed = { about: null, sights: [], texts: {}, floor: null };

/** A debate, which a skill opens by pausing the day, is timed as one speech. */
function givesFloor(step: SeenStep<Typed>): boolean {
  const types = step.map(({ type }) => type);
  return types.includes("spoke") || (types.includes("declared") && types.includes("paused"));
}

function latestSpeech({ sights }: ScreenFeed): number {
  return sights.findLastIndex(givesFloor);
}

function withItems(feed: ScreenFeed, { items, texts }: FeedMessage): ScreenFeed {
  // Each connection begins with the whole feed.
  const known = items[0]?.n === 1 ? [] : feed.sights;
  const sights = items.reduce<readonly SeenStep[]>(applyFeedItem, known);
  return { ...feed, sights, texts: { ...feed.texts, ...texts } };
}

/** The server times its latest item. If that is a claim within a speech, the speech runs on. */
function withClock(feed: ScreenFeed, { since, now }: ClockMessage, heardAt: number): ScreenFeed {
  const step = latestSpeech(feed);
  if (step < feed.sights.length - 1) return feed;
  return { ...feed, floor: { step, since: heardAt - (Date.parse(now) - Date.parse(since)) } };
}

export function withMessage(
  feed: ScreenFeed,
  message: SpectatorMessage,
  heardAt: number,
): ScreenFeed {
  switch (message.type) {
    case "header":
      return { ...feed, about: message };
    case "feed":
      return withItems(feed, message);
    case "clock":
      return withClock(feed, message, heardAt);
    default:
      return feed;
  }
}

/** When the latest speech began; null if the screen was not there to know. */
export function speechStart(feed: ScreenFeed): number | null {
  return feed.floor?.step === latestSpeech(feed) ? feed.floor.since : null;
}
