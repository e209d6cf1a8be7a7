import type { Claim } from "../../rules/state.ts";
import type { Mind } from "../mind.ts";
import { claimRole, facesExile, topicOf } from "../remarks.ts";
import { claimantsOf } from "../talk.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";

/** Whether more seats claim its card than could have it. */
export function isImpersonated({ state, seat }: Mind): boolean {
  const card = state.board.find(({ role }) => role === state.roles[seat]);
  if (!card) return false;
  return claimantsOf(state, card.role).filter((other) => other !== seat).length >= card.count;
}

export function showCard(mind: Mind): Claim | null {
  const role = mind.state.roles[mind.seat];
  return role === undefined ? null : claimRole(mind, role);
}

/** A god hides from the knife, until hiding would cost more or there is nothing left to lose. */
export const god: Tactics = {
  ...villager,
  claim(mind) {
    const must = topicOf(mind) === "last-words" || isImpersonated(mind) || facesExile(mind);
    return (must ? showCard(mind) : null) ?? villager.claim(mind);
  },
};
