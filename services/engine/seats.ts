import type { Seat } from "./contract.ts";

/** Every seat of a table of this size, in order. */
export function seatsUpTo(size: number): Seat[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}
