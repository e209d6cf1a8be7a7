import type { Seat } from "../../../engine/contract.ts";
import type { Wording } from "../../../engine/wording.ts";

/** `3、5号` and `seats 3, 5`. */
export function seatList(seats: readonly Seat[]): Wording {
  return {
    zh: `${seats.join("、")}号`,
    en: `${seats.length === 1 ? "seat" : "seats"} ${seats.join(", ")}`,
  };
}
