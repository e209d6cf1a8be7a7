import type { Seat } from "../../../engine/contract.ts";
import type { Group, RoleId } from "../roles/role.ts";
import type { Bar, Card, Death, Holding, State } from "./state.ts";

export function allSeats(state: State): Seat[] {
  // Nearly every rule starts here, and `Array.from` is several times slower.
  const seats: Seat[] = [];
  for (let seat = 1; seat <= state.seats; seat++) seats.push(seat);
  return seats;
}

export function inOrder(seats: readonly Seat[]): Seat[] {
  return seats.toSorted((one, other) => one - other);
}

export function deathOf(state: State, seat: Seat): Death | undefined {
  return state.deaths.find((death) => death.seat === seat);
}

/** The night's victims are among them until their deaths are announced. */
export function living(state: State): Seat[] {
  return allSeats(state).filter((seat) => !deathOf(state, seat));
}

/** The living, but for the zombies, who have no speech, ballot or skill. */
export function active(state: State): Seat[] {
  return living(state).filter((seat) => !state.disqualified.includes(seat));
}

/** Those who may vote, be voted for and hold the badge. */
export function enfranchised(state: State): Seat[] {
  return active(state).filter((seat) => !state.flipped.includes(seat));
}

export function isBarred(state: State, from: Bar["from"], seat?: Seat): boolean {
  return state.bars.some((bar) => {
    return (
      bar.round === state.round && bar.from === from && (!("seat" in bar) || bar.seat === seat)
    );
  });
}

export function cardOf({ board }: State, role: RoleId | undefined): Card | undefined {
  return board.find((card) => card.role === role);
}

/** The card that a seat is now, which is not always the one that it was dealt. */
export function cardAt(state: State, seat: Seat): Card | undefined {
  return state.statuses[seat]?.card ?? cardOf(state, state.roles[seat]);
}

/** The card that a seat has taken for this round. */
export function borrowedAt(state: State, seat: Seat): Card | undefined {
  const borrowed = state.statuses[seat]?.borrowed;
  return borrowed?.round === state.round ? cardOf(state, borrowed.role) : undefined;
}

/** The seat that is this role, alive or not. */
export function seatOf(state: State, role: RoleId): Seat | undefined {
  return allSeats(state).find((seat) => cardAt(state, seat)?.role === role);
}

/** The group that a seat is of now, which is not always its card's. */
export function groupAt(state: State, seat: Seat): Group | undefined {
  return state.statuses[seat]?.group ?? cardAt(state, seat)?.group;
}

export function isWolf(state: State, seat: Seat): boolean {
  return groupAt(state, seat) === "wolf";
}

/** Whether no other wolf is among these seats. */
export function isLastWolf(state: State, seat: Seat, among = living(state)): boolean {
  return isWolf(state, seat) && !among.some((other) => other !== seat && isWolf(state, other));
}

/** The nearest of these seats on either side. The highest seat is next to seat 1. */
export function neighboursOf(seat: Seat, among: readonly Seat[]): Seat[] {
  const others = among.filter((other) => other !== seat);
  const round = [
    ...others.filter((other) => other > seat),
    ...others.filter((other) => other < seat),
  ];
  return round.filter((_, place) => place === 0 || place === round.length - 1);
}

/** The seats whose cards are not known. */
export function unidentified(state: State): Seat[] {
  return allSeats(state).filter((seat) => state.roles[seat] === undefined);
}

/** The cards that are known. */
export function holdingsOf(state: State): Holding[] {
  return allSeats(state).flatMap((seat) => {
    const role = state.roles[seat];
    return role === undefined ? [] : [{ seat, role }];
  });
}
