import type { Seat } from "../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { blockedSeats, isBlockedByDay, roleWith } from "./abilities.ts";
import { frightened } from "./refusals.ts";
import type { Dying, State } from "./state.ts";

export function noGun(seat: Seat): Refusal {
  return refusal("no-gun", `Seat ${seat} has no shot.`, `${seat}号不能开枪。`);
}

/** Why a seat that dies so in this round has no shot. */
export function shotFault(state: State, death: Dying): Refusal | null {
  const { seat, cause, time } = death;
  const shot = roleWith(state, seat, "shot")?.shot;
  if (!shot) return noGun(seat);
  if (time === "night" && blockedSeats(state).includes(seat)) {
    return refusal(
      "blocked",
      `Seat ${seat} had no skill on the night of its death, and does not shoot.`,
      `${seat}号出局当夜技能被封，不能开枪。`,
    );
  }
  if (isBlockedByDay(state, seat)) return frightened(seat);
  // A poisoned seat is no less poisoned for dying in the election, before that is announced.
  const earlier = state.overtaken.find((fate) => fate.seat === seat);
  return shot.forbids(state, cause) ?? (earlier ? shot.forbids(state, earlier.cause) : null);
}
