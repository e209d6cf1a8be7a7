import type { Seat } from "../../../../engine/contract.ts";
import type { Mind } from "../mind.ts";
import { callTarget, takeSide } from "../remarks.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { villager } from "./villager.ts";
import { werewolf } from "./werewolf.ts";

/** Those whom he does not take for wolves, or all of them if he takes them all. */
function likelyPrey(mind: Mind, seats: readonly Seat[]): readonly Seat[] {
  const prey = seats.filter((seat) => mind.reading.suspicion(seat) < 0.5);
  return prey.length > 0 ? prey : seats;
}

export function likelyVictim(mind: Mind, targets: readonly Seat[]): Seat | null {
  return werewolf.shot(mind, likelyPrey(mind, targets));
}

function exile(mind: Mind, targets: readonly Seat[]): Seat | null {
  return mind.best(likelyPrey(mind, targets), mind.publicReading.suspicion, mind.tableDice);
}

/** A wolf outside the pack talks like a villager, and spares whoever he takes for a mate. */
export const loneWolf: Tactics = {
  ...villager,
  night: (mind) => useSkill(mind, "knife", likelyVictim),
  claim: (mind) => takeSide(mind, () => mind.publicReading.seer) ?? callTarget(mind, exile),
  exile,
  shot: likelyVictim,
  heir: (mind, heirs) => mind.suspect(heirs),
};
