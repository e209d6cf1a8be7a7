import type { Seat } from "../../../../../services/engine/contract.ts";
import { claimFault } from "../../../../../services/games/werewolf/rules/day/claims.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import type { Claim, State } from "../../../../../services/games/werewolf/rules/state.ts";

/** The claims that name other seats. */
export const aims = ["good", "wolf", "plan", "side", "call"] as const;
export type Aim = (typeof aims)[number];

export function claimOf(seat: Seat, aim: Aim, target: Seat): Claim {
  if (aim === "plan") return { kind: aim, seat, targets: [target] };
  if (aim === "side" || aim === "call") return { kind: aim, seat, target };
  return { kind: "check", seat, target, finding: aim };
}

/** The prompt names only who may claim, so the rules are asked about each target. */
export function targetsOf(state: State, seat: Seat, aim: Aim): Seat[] {
  // 警徽流 says where the badge will go.
  if (aim === "plan" && !state.rules.sheriff) return [];
  return allSeats(state).filter((target) => !claimFault(state, claimOf(seat, aim, target)));
}
