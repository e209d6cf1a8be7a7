import type { Seat } from "../../../../../engine/contract.ts";
import type { RoleId } from "../../../roles/role.ts";

/** That a seat was dealt one of these roles. */
export interface SeatCards {
  readonly seat: Seat;
  readonly roles: readonly RoleId[];
}

/** All of these hold. */
export type Alternative = readonly SeatCards[];

/** Something seen of the deal: at least one of its alternatives holds. */
export type Clue = readonly Alternative[];

export function allOf(seats: readonly SeatCards[]): Clue {
  return [seats];
}

export function oneOf(seats: readonly SeatCards[]): Clue {
  return seats.map((cards) => [cards]);
}

/** `clue`, with `also` added to each of its alternatives. */
export function along(also: Alternative, clue: Clue): Clue {
  return clue.map((alternative) => [...also, ...alternative]);
}

type Open = Map<Seat, readonly RoleId[]>;

/** Without what is settled by the roles that are open to each seat. Null if it cannot hold. */
function unsettled(open: Open, alternative: Alternative): Alternative | null {
  const wanted: Open = new Map();
  for (const { seat, roles } of alternative) {
    const left = (wanted.get(seat) ?? open.get(seat) ?? []).filter((role) => roles.includes(role));
    if (left.length === 0) return null;
    wanted.set(seat, left);
  }
  return [...wanted].flatMap(([seat, roles]) => {
    return roles.length === open.get(seat)?.length ? [] : { seat, roles };
  });
}

/** Applies each clue that leaves no choice to the roles that are `open` to each seat. */
export function narrowed(open: Open, clues: readonly Clue[]): { open: Open; undecided: Clue[] } {
  const undecided: Clue[] = [];
  let isNarrower = false;
  for (const clue of clues) {
    const left = clue.map((each) => unsettled(open, each)).filter((each) => each !== null);
    const [only, other] = left;
    if (!only) return { open: new Map([...open.keys()].map((seat) => [seat, []])), undecided: [] };
    if (left.some((alternative) => alternative.length === 0)) continue;
    if (other) undecided.push(left);
    else {
      for (const { seat, roles } of only) open.set(seat, roles);
      isNarrower = true;
    }
  }
  return isNarrower ? narrowed(open, undecided) : { open, undecided };
}
