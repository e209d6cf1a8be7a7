import type { Seat } from "../../../../engine/contract.ts";
import { standing } from "../../rules/electorate.ts";
import type { Mind } from "../mind.ts";
import { callTarget, takeSide } from "../remarks.ts";
import { claimantsOf, claimsBy, seerCard } from "../talk.ts";
import type { Tactics } from "./tactics.ts";

/** By how much less likely a wolf the sheriff's target may be, and still get this seat's ballot. */
const deference = 0.15;

/** Whom the sheriff has called today. */
export function calledTarget({ state }: Mind, targets: readonly Seat[]): Seat | null {
  const call = state.sheriff === null ? undefined : claimsBy(state, state.sheriff, "call").at(-1);
  return call?.round === state.round && targets.includes(call.target) ? call.target : null;
}

/** Scattered ballots lose to the pack's, so it joins a sheriff whom it trusts where it can. */
function exile(mind: Mind, targets: readonly Seat[]): Seat | null {
  const { suspicion } = mind.reading;
  const own = mind.suspect(targets);
  const called = calledTarget(mind, targets);
  if (own === null || called === null || called === mind.seat) return own;
  const isTrusted = suspicion(mind.state.sheriff ?? mind.seat) < 0.5;
  return isTrusted && suspicion(called) > suspicion(own) - deference ? called : own;
}

export const villager: Tactics = {
  night: () => null,
  stands: (mind) => mind.chance(20),
  /** It leaves the badge to those who claim to be the seer. */
  withdraws({ state, seat }) {
    const seers = claimantsOf(state, seerCard(state));
    return !seers.includes(seat) && standing(state).some((other) => seers.includes(other));
  },
  claim: (mind) => takeSide(mind, () => mind.reading.seer) ?? callTarget(mind, exile),
  explodes: () => false,
  elect(mind, candidates) {
    const believed = mind.reading.seer;
    const seers = claimantsOf(mind.state, seerCard(mind.state)).filter((seat) =>
      candidates.includes(seat),
    );
    return mind.trusted(believed !== null && seers.includes(believed) ? seers : candidates);
  },
  exile,
  shot: (mind, targets) => mind.suspect(targets),
  heir: (mind, heirs) => mind.trusted(heirs),
};
