import type { Seat } from "../../../../engine/contract.ts";
import type { Mind } from "../mind.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { notKnifed, werewolf } from "./werewolf.ts";

function charmed(mind: Mind, targets: readonly Seat[]): Seat | null {
  return werewolf.shot(mind, notKnifed(mind, targets));
}

/** She charms whom the pack would knife next. */
export const wolfBeauty: Tactics = {
  ...werewolf,
  night: (mind) => useSkill(mind, "charm", charmed) ?? werewolf.night(mind),
};
