import type { Typed } from "../../../../services/engine/contract.ts";
import { applyFeedItem, type SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type {
  ClockMessage,
  FeedMessage,
  HeaderMessage,
  SpectatorMessage,
} from "../../../../services/matches/replies.ts";

/** All that the room's screen holds: what a spectator was sent, and nothing else. */
export interface Room<Fact = Typed> {
  readonly about: HeaderMessage | null;
  readonly sights: readonly SeenStep<Fact>[];
  readonly texts: Texts;
  /** Which sight gave a seat the floor, and when, by this device's clock. */
  readonly floor: { readonly sight: number; readonly since: number } | null;
}

export interface ScreenProps {
  about: HeaderMessage;
  room: Room;
}

export const emptyRoom: Room = { about: null, sights: [], texts: {}, floor: null };

function latestSpeech({ sights }: Room): number {
  return sights.findLastIndex((sight) => sight.some(({ type }) => type === "spoke"));
}

function hearFeed(room: Room, { items, texts }: FeedMessage): Room {
  // Each connection begins with the whole feed.
  const known = items[0]?.n === 1 ? [] : room.sights;
  const sights = items.reduce<readonly SeenStep[]>(applyFeedItem, known);
  return { ...room, sights, texts: { ...room.texts, ...texts } };
}

/** The server times its latest item. If that is a claim within a speech, the speech runs on. */
function hearClock(room: Room, { since, now }: ClockMessage, heardAt: number): Room {
  const sight = latestSpeech(room);
  if (sight < room.sights.length - 1) return room;
  return { ...room, floor: { sight, since: heardAt - (Date.parse(now) - Date.parse(since)) } };
}

export function hear(room: Room, message: SpectatorMessage, heardAt: number): Room {
  switch (message.type) {
    case "header":
      return { ...room, about: message };
    case "feed":
      return hearFeed(room, message);
    case "clock":
      return hearClock(room, message, heardAt);
    default:
      return room;
  }
}

/** When the latest speech began; null if the screen was not there to know. */
export function speechStart(room: Room): number | null {
  return room.floor?.sight === latestSpeech(room) ? room.floor.since : null;
}
