import { foldName } from "../clubs/names.ts";
import type { Seat } from "../engine/contract.ts";
import { noSuchSeat } from "../engine/history/refusals.ts";
import { Rejection } from "../errors/rejection.ts";
import { nameSeated, roomFull, seatTaken, tooManyPeople } from "./refusals.ts";
import { type Occupant, type Room, seatWhere, withSeat } from "./room.ts";

// Who sits where. Each gives the room as it would be, or throws why it cannot.

const nobody = { name: null, player: null, keyHash: null, account: null, match: null };

export function occupant(given: Partial<Occupant> & Pick<Occupant, "holder">): Occupant {
  return { ...nobody, ...given };
}

export function checkSeat(room: Room, seat: Seat): void {
  if (seat > room.seats.length) throw new Rejection("missing", noSuchSeat(seat));
}

export function seatOfName(room: Room, name: string | null): Seat | null {
  if (name === null) return null;
  return seatWhere(room, (other) => other.name !== null && foldName(other.name) === foldName(name));
}

/** Whoever was there loses the seat. */
export function placed(room: Room, seat: Seat, newcomer: Occupant): Room {
  checkSeat(room, seat);
  const other = seatOfName(room, newcomer.name);
  if (other !== null && other !== seat) throw nameSeated(newcomer.name ?? "", other);
  return withSeat(room, seat, newcomer);
}

function isFree(room: Room, seat: Seat): boolean {
  const there = room.seats[seat - 1];
  return !there || there.holder === "bot";
}

/** The seat for someone who comes by the code: the one kept in their name, or any that is free. */
export function seatFor(room: Room, name: string, wanted?: Seat): Seat {
  const kept = seatOfName(room, name);
  if (kept !== null && room.seats[kept - 1]?.holder !== "phone") return kept;
  if (wanted !== undefined) {
    if (!isFree(room, wanted)) throw seatTaken(wanted);
    return wanted;
  }
  const seat = room.seats.indexOf(null) + 1 || seatWhere(room, ({ holder }) => holder === "bot");
  if (seat === null) throw roomFull();
  return seat;
}

export function moved(room: Room, from: Seat, to: Seat): Room {
  const mover = room.seats[from - 1];
  if (from === to || !mover) return room;
  checkSeat(room, to);
  if (!isFree(room, to)) throw seatTaken(to);
  return withSeat(withSeat(room, from, room.seats[to - 1] ?? null), to, { ...mover, match: null });
}

/** For a new board. Those whose seats have gone move into free ones. */
export function resized(room: Room, count: number): Room {
  const seats = Array.from({ length: count }, (_, index) => room.seats[index] ?? null);
  let smaller: Room = { ...room, seats };
  for (const displaced of room.seats.slice(count)) {
    if (!displaced || displaced.holder === "bot") continue;
    const free = seats.findIndex((_, index) => isFree(smaller, index + 1)) + 1;
    if (free === 0) throw tooManyPeople();
    smaller = withSeat(smaller, free, { ...displaced, match: null });
  }
  return smaller;
}
