import { applyFeedItem, type SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Turn } from "../../../../services/engine/live/turn.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type {
  FromRoom,
  RoomFeedMessage,
  RoomMessage,
} from "../../../../services/rooms/messages.ts";

/** All that a device has been told of its room. */
export interface Heard {
  readonly about: RoomMessage | null;
  /** The match that `sights` are of. */
  readonly match: string | null;
  readonly sights: readonly SeenStep[];
  readonly texts: Texts;
  readonly cursor: string;
  readonly turn: Turn | null;
  /** By how many milliseconds the server's clock is ahead of this device's. */
  readonly skew: number;
}

export const nothingHeard: Heard = {
  about: null,
  match: null,
  sights: [],
  texts: {},
  cursor: "",
  turn: null,
  skew: 0,
};

function hearFeed(heard: Heard, { match, fresh, items, texts, cursor }: RoomFeedMessage): Heard {
  const known = fresh ? nothingHeard : heard;
  const sights = items.reduce<readonly SeenStep[]>(applyFeedItem, known.sights);
  return { ...heard, match, sights, texts: { ...known.texts, ...texts }, cursor };
}

export function hear(heard: Heard, message: FromRoom, heardAt: number): Heard {
  switch (message.type) {
    case "room":
      return { ...heard, about: message };
    case "feed":
      return hearFeed(heard, message);
    case "turn":
      return { ...heard, turn: message.turn, skew: Date.parse(message.now) - heardAt };
    default:
      return heard;
  }
}
