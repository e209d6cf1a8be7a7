import type { Seat } from "../../../engine/contract.ts";
import type { Wording } from "../../../engine/wording.ts";
import type { State } from "../rules/state.ts";
import { generalName } from "./names.ts";
import { say } from "./sentence.ts";

/** A general's name where it is one of a kind at the table; otherwise with the seat. */
export function seatName({ players }: State, seat: Seat): Wording {
  const general = players[seat - 1]?.general;
  if (!general) return say("{0}号", "Seat {0}", seat);
  const isShared = players.some((other) => other.seat !== seat && other.general === general);
  return isShared ? say("{0}号{1}", "{1} {0}", seat, generalName(general)) : generalName(general);
}
