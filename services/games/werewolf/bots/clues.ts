import type { Seat } from "../../../engine/contract.ts";
import { isNight } from "../rules/stage.ts";
import type { State } from "../rules/state.ts";
import type { Likelihood } from "./wolf-weights.ts";

/** How likely one thing is to have happened if the seat is a wolf, and if it is good. */
export interface SeatEvidence extends Likelihood {
  readonly seat: Seat;
}

/** Something that bears on a few seats together. */
export interface JointEvidence {
  readonly seats: readonly Seat[];
  /** How likely it is to have happened if just these of them are wolves. Never 0. */
  fit(wolves: readonly Seat[]): number;
}

export function certainly(seat: Seat, isWolf: boolean): SeatEvidence {
  return { seat, wolf: isWolf ? 1 : 0, good: isWolf ? 0 : 1 };
}

/** `odds` is how many times likelier it is of a wolf. */
export function hint(seat: Seat, odds: number): SeatEvidence {
  return { seat, wolf: odds, good: 1 };
}

/** What it says of each seat, taking the others to be as suspect as the rest of the evidence has them. */
export function seatBySeat(
  { seats, fit }: JointEvidence,
  suspicion: (seat: Seat) => number,
): SeatEvidence[] {
  const expected = (open: readonly Seat[], wolves: readonly Seat[]): number => {
    const [next, ...rest] = open;
    if (next === undefined) return fit(wolves);
    const chance = suspicion(next);
    return chance * expected(rest, [...wolves, next]) + (1 - chance) * expected(rest, wolves);
  };
  // It happened once, so together the seats must weigh it only once.
  const share = expected(seats, []) ** (1 / seats.length - 1);
  return seats.map((seat) => {
    const others = seats.filter((other) => other !== seat);
    return { seat, wolf: share * expected(others, [seat]), good: share * expected(others, []) };
  });
}

/** The deaths that a night's dawn announced. Null until it has. */
export function diedOn(state: State, night: number): Seat[] | null {
  if (night === state.round && (isNight(state) || state.doomed)) return null;
  return state.deaths.flatMap(({ seat, round, time }) =>
    round === night && time === "night" ? seat : [],
  );
}
