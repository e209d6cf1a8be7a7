import type { Seat } from "../../../../engine/contract.ts";
import { type Refusal, refusal } from "../../../../engine/refusal.ts";
import type { Play } from "../play.ts";
import {
  unlessActive,
  unlessEach,
  unlessEnfranchised,
  unlessOnBoard,
  unlessSeat,
} from "../refusals.ts";
import { allSeats, deathOf } from "../seats.ts";
import type { Claim, State } from "../state.ts";

/** The most checks that one 警徽流 announces. */
export const longestPlan = 3;

const onlySheriffCalls = refusal(
  "not-sheriff",
  "Only the sheriff calls a target.",
  "只有警长能归票。",
);

const planLength = refusal(
  "plan-length",
  `Announce from 1 to ${longestPlan} checks.`,
  `警徽流须有 1 至 ${longestPlan} 个座位。`,
);

/** The living, and this round's dead, who may have spoken their last words. */
export function claimants(state: State): Seat[] {
  return allSeats(state).filter((seat) => {
    if (state.disqualified.includes(seat)) return false;
    return (deathOf(state, seat)?.round ?? state.round) === state.round;
  });
}

// A claim may be any lie, so only what could not even be said is refused.
export function claimFault(state: State, claim: Claim): Refusal | null {
  if (!claimants(state).includes(claim.seat)) return unlessActive(state, claim.seat);
  switch (claim.kind) {
    case "role":
      return unlessOnBoard(state, claim.role);
    case "check":
    case "side":
      return unlessSeat(state, claim.target);
    case "plan": {
      const { length } = claim.targets;
      if (length === 0 || length > longestPlan) return planLength;
      return unlessEach(state, claim.targets, unlessSeat);
    }
    case "call":
      if (claim.seat !== state.sheriff) return onlySheriffCalls;
      return unlessEnfranchised(state, claim.target);
  }
}

export function makeClaim(play: Play, claim: Claim): Refusal | null {
  const fault = claimFault(play.state, claim);
  if (!fault) play.add({ type: "claimed", claim });
  return fault;
}

/** 归PK: the sheriff calls several seats, which by a house rule lightens his first ballot. */
export function callPk(play: Play): Refusal | null {
  const { sheriff } = play.state;
  if (sheriff === null) return onlySheriffCalls;
  play.add({ type: "called-pk", seat: sheriff });
  return null;
}
