import type { Seat } from "../../../../engine/contract.ts";
import { speakers } from "../day/speaking-order.ts";
import type { Speeches } from "../stage.ts";
import type { State } from "../state.ts";

/** Who is speaking. One who withdraws or is put out loses the floor. */
export function floorOf(state: State, speeches: Speeches): Seat | null {
  const last = speeches.spoken.at(-1);
  return last !== undefined && speakers(state, speeches).includes(last) ? last : null;
}

/** Who speaks next: in rising order, if a judge began the speeches without choosing one. */
export function nextUp(state: State, speeches: Speeches): Seat | null {
  const present = speakers(state, speeches);
  const waiting = (seat: Seat): boolean =>
    present.includes(seat) && !speeches.spoken.includes(seat);
  return (speeches.order ?? present).find(waiting) ?? null;
}

export function needsOrder(state: State, speeches: Speeches): boolean {
  return !speeches.order && speeches.spoken.length === 0 && nextUp(state, speeches) !== null;
}

/** The sheriff, while the day's direction is his to choose. */
export function choosesOrder(state: State, speeches: Speeches): Seat | null {
  return speeches.topic === "day" && needsOrder(state, speeches) ? state.sheriff : null;
}
