import { applyFeedItem, type SeenStep } from "../../../../services/engine/history/feed.ts";
import type { Turn } from "../../../../services/engine/live/turn.ts";
import type { Texts } from "../../../../services/engine/text.ts";
import type {
  FromRoom,
  RoomFeedMessage,
  RoomMessage,
} from "../../../../services/rooms/messages.ts";

/** All that a device has been told of its room. */
export interface RoomData {
  readonly roomMessage: RoomMessage | null;
  /** The match that `sights` are of. */
  readonly match: string | null;
  readonly sights: readonly SeenStep[];
  readonly texts: Texts;
  readonly cursor: string;
  readonly turn: Turn | null;
  /** By how many milliseconds the server's clock is ahead of this device's. */
  readonly skew: number;
}

export const noRoomData: RoomData = {
  roomMessage: null,
  match: null,
  sights: [],
  texts: {},
  cursor: "",
  turn: null,
  skew: 0,
};

function applyFeed(
  data: RoomData,
  { match, fresh, items, texts, cursor }: RoomFeedMessage,
): RoomData {
  const known = fresh ? noRoomData : data;
  const sights = items.reduce<readonly SeenStep[]>(applyFeedItem, known.sights);
  return { ...data, match, sights, texts: { ...known.texts, ...texts }, cursor };
}

export function applyMessage(data: RoomData, message: FromRoom, receivedAt: number): RoomData {
  switch (message.type) {
    case "room":
      return { ...data, roomMessage: message };
    case "feed":
      return applyFeed(data, message);
    case "turn":
      return { ...data, turn: message.turn, skew: Date.parse(message.now) - receivedAt };
    default:
      return data;
  }
}
