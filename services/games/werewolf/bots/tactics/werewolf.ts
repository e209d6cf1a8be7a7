import type { Seat } from "../../../../engine/contract.ts";
import { drawOne } from "../../../../engine/dice.ts";
import type { Claim } from "../../rules/state.ts";
import { enfranchised, targetOn } from "../../rules/table.ts";
import type { Mind } from "../mind.ts";
import { callTarget, claimRole, facesExile, takeSide, topicOf } from "../remarks.ts";
import { claimedRole, seerCard } from "../talk.ts";
import { chosenToClaim, falseSeerClaim, falseSeerOf, packOf } from "./false-seer.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { calledTarget, villager } from "./villager.ts";

function mates({ state }: Mind, seats: readonly Seat[]): Seat[] {
  const pack = packOf(state);
  return seats.filter((seat) => pack.includes(seat));
}

function prey({ state }: Mind, seats: readonly Seat[]): Seat[] {
  const pack = packOf(state);
  return seats.filter((seat) => !pack.includes(seat));
}

/** A second blow is wasted on tonight's victim. */
export function notKnifed({ state }: Mind, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => seat !== targetOn(state, "knife", state.round));
}

/** The gods and the trusted. Whoever the table suspects is left for it to exile. */
function victim(mind: Mind, targets: readonly Seat[]): Seat | null {
  const { state } = mind;
  return mind.best(prey(mind, targets), (seat) => {
    const seen = state.acts.find(({ target, role }) => target === seat && role)?.role;
    const role = state.roles[seat] ?? seen ?? claimedRole(state, seat);
    const isGod = state.board.some((card) => card.role === role && card.group === "god");
    const worth = (isGod ? 0.5 : 0) + (seat === state.sheriff ? 0.2 : 0);
    return worth - mind.publicReading.suspicion(seat);
  });
}

/** It rests on nothing that the wolves do not share, so they vote as one. */
function exile(mind: Mind, targets: readonly Seat[]): Seat | null {
  const called = calledTarget(mind, targets);
  const leads = packOf(mind.state).some((seat) => seat === mind.state.sheriff);
  if (leads && called !== null) return called;
  const { suspicion } = mind.publicReading;
  const scapegoat = mind.best(prey(mind, targets), suspicion, mind.tableDice);
  return scapegoat ?? mind.best(targets, suspicion, mind.tableDice);
}

function bestPlacedMate(mind: Mind, seats: readonly Seat[]): Seat | null {
  const trust = (seat: Seat): number => -mind.publicReading.suspicion(seat);
  return mind.best(mates(mind, seats), trust, mind.tableDice);
}

/** A cornered wolf may claim a god's card: he is believed, or he draws the god out. */
function bluff(mind: Mind): Claim | null {
  const { state, seat } = mind;
  if (claimedRole(state, seat) !== null || !facesExile(mind) || !mind.chance(30)) return null;
  const shown = Object.values(state.roles);
  const gods = state.board.filter(({ role, group }) => {
    return group === "god" && role !== seerCard(state) && !shown.includes(role);
  });
  const card = drawOne(gods, mind.dice);
  return card ? claimRole(mind, card.role) : null;
}

export const werewolf: Tactics = {
  night: (mind) => useSkill(mind, "knife", victim),
  stands: (mind) => chosenToClaim(mind.state) === mind.seat || villager.stands(mind),
  withdraws: villager.withdraws,
  claim(mind) {
    const lie = falseSeerClaim(mind) ?? bluff(mind);
    return lie ?? takeSide(mind, () => falseSeerOf(mind.state)) ?? callTarget(mind, exile);
  },
  /** Once he is lost anyway, so that the pack need not show itself in the vote. */
  explodes(mind) {
    const voters = enfranchised(mind.state);
    const pack = mates(mind, voters).length;
    if (topicOf(mind) !== "day" || pack < 2 || pack * 2 >= voters.length) return false;
    return mind.publicReading.suspicion(mind.seat) > 0.9 && mind.chance(40);
  },
  elect(mind, candidates) {
    const liar = falseSeerOf(mind.state);
    if (liar !== null && candidates.includes(liar)) return liar;
    return bestPlacedMate(mind, candidates) ?? exile(mind, candidates);
  },
  exile,
  shot: victim,
  heir: bestPlacedMate,
};
