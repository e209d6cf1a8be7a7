import type { Seat } from "../../../engine/contract.ts";
import type { Group, SkillId } from "../roles/role.ts";
import type { Act, Card, Death, Holding, InRound, State } from "./state.ts";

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

/** Those who may vote, be voted for and hold the badge. */
export function enfranchised(state: State): Seat[] {
  return living(state).filter((seat) => !state.flipped.includes(seat));
}

export function cardAt(state: State, seat: Seat): Card | undefined {
  return state.board.find((card) => card.role === state.roles[seat]);
}

export function groupAt(state: State, seat: Seat): Group | undefined {
  return cardAt(state, seat)?.group;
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

export function lastUse(state: State, skill: SkillId): InRound<Act> | undefined {
  return state.acts.findLast((act) => act.skill === skill);
}

export function targetOn(state: State, skill: SkillId, night: number): Seat | null {
  return state.acts.find((act) => act.skill === skill && act.round === night)?.target ?? null;
}
