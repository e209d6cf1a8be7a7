import type { Db } from "../../db/connection.ts";
import { hashOf } from "../clubs/secrets.ts";
import type { Seat } from "../engine/contract.ts";
import { type Room, seatOfKey } from "./room.ts";
import { roomNamedBy } from "./store.ts";

/** What a key that a room gave out is to that room. */
export interface RoomKey {
  readonly roomId: string;
  readonly clubId: string;
  readonly holder: Seat | "caster" | "former";
  /** It opens the replays of the room's matches that began up to this time. Null opens none. */
  readonly replaysUntil: number | null;
}

export function keyIn(room: Room, keyHash: string | null): RoomKey | null {
  const place = { roomId: room.id, clubId: room.club.id };
  const seat = seatOfKey(room, keyHash);
  if (seat !== null) return { ...place, holder: seat, replaysUntil: Infinity };
  if (room.caster?.keyHash === keyHash) return { ...place, holder: "caster", replaysUntil: null };
  const former = room.formerKeys.find((known) => known.keyHash === keyHash);
  return former ? { ...place, holder: "former", replaysUntil: former.until } : null;
}

/** Null for any other key. The room may have closed. */
export async function findRoomKey(db: Db, key: string | undefined): Promise<RoomKey | null> {
  if (key === undefined) return null;
  const room = await roomNamedBy(db, key);
  return room ? keyIn(room, hashOf(key)) : null;
}
