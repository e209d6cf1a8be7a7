import { randomBytes, randomInt } from "node:crypto";
import type { ClubRole } from "../clubs/club.ts";
import { hashOf } from "../clubs/secrets.ts";
import type { Seat } from "../engine/contract.ts";
import type { Match } from "../matches/match.ts";
import type { Holder, RoomPlan } from "./replies.ts";

/** A phone without the seat's key asks for it. The host knows the phone by its `digits`. */
interface SeatRequest {
  readonly keyHash: string;
  readonly digits: string;
  readonly account: string | null;
}

/** A key that has lost its seat. It opens the replays of the matches begun `until` then. */
interface FormerKey {
  readonly keyHash: string;
  readonly until: number;
}

export interface Occupant {
  readonly holder: Holder;
  readonly name: string | null;
  /** Null until a match has made or found the player of that name. */
  readonly player: string | null;
  readonly keyHash: string | null;
  /** The account that took the seat, which can come back to it from another device. */
  readonly account: string | null;
  /** The match that they played from this seat. They see no other's secrets. */
  readonly match: string | null;
  readonly request?: SeatRequest;
  /** How often the host has let another phone have the seat, since the latest match began. */
  readonly phoneChanges?: number;
}

export interface Room {
  readonly id: string;
  readonly game: string;
  readonly code: string | null;
  readonly hostId: string;
  readonly plan: RoomPlan;
  /** An entry for each, from seat 1. */
  readonly seats: readonly (Occupant | null)[];
  readonly formerKeys: readonly FormerKey[];
  readonly caster: { readonly keyHash: string; readonly delay: number } | null;
  readonly played: number;
  readonly matchId: string | null;
  readonly version: number;
  /** Rises whenever someone comes or goes. */
  readonly stirs: number;
  readonly club: { readonly id: string; readonly slug: string; readonly name: string };
  readonly hostName: string;
  /** Null once the host has left the club. */
  readonly hostRole: ClubRole | null;
}

/** A room, and its latest match. */
export interface RoomWithMatch {
  readonly room: Room;
  readonly match: Match | null;
}

export const roomLimits = { openInClub: 200, idleDays: 7, codeDigits: 8, formerKeys: 100 };

export function isLive(match: Match | null): boolean {
  return Boolean(match?.feed.record.live);
}

/** At night, those who are at their phones are likely those who have something to do. */
export function isDark(match: Match | null): boolean {
  return Boolean(match?.feed.record.live?.window.wait?.dark);
}

export function makeCode(): string {
  return String(randomInt(10 ** (roomLimits.codeDigits - 1), 10 ** roomLimits.codeDigits));
}

/** A key starts with its room's id, by which it is found when it is shown elsewhere. */
export function makeKey(room: Room): { key: string; keyHash: string } {
  const key = `${room.id}.${randomBytes(18).toString("base64url")}`;
  return { key, keyHash: hashOf(key) };
}

export function seatWhere(room: Room, is: (occupant: Occupant) => boolean): Seat | null {
  return room.seats.findIndex((occupant) => occupant !== null && is(occupant)) + 1 || null;
}

export function seatOfKey(room: Room, keyHash: string | null): Seat | null {
  return keyHash === null ? null : seatWhere(room, (occupant) => occupant.keyHash === keyHash);
}

/** The link that one host gave a caster must not show them the roles of the next host's matches. */
export function withHost(room: Room, hostId: string): Room {
  return hostId === room.hostId ? room : { ...room, hostId, caster: null };
}

/** `room`, remembering the keys of those who had played in `before` and have lost their seats. */
export function withFormerKeys(before: Room, room: Room, now: number): Room {
  const lost = before.seats.flatMap((there) => {
    const keyHash = there?.match ? there.keyHash : null;
    return keyHash && seatOfKey(room, keyHash) === null ? { keyHash, until: now } : [];
  });
  return { ...room, formerKeys: [...room.formerKeys, ...lost].slice(-roomLimits.formerKeys) };
}

export function withSeat(room: Room, seat: Seat, occupant: Occupant | null): Room {
  return { ...room, seats: room.seats.with(seat - 1, occupant) };
}
