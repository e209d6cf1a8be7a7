import type { Seat } from "../../../../engine/contract.ts";
import type { Mind } from "../mind.ts";
import { likelyVictim, loneWolf } from "./lone-wolf.ts";
import { mostInDoubt } from "./seer.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { notKnifed } from "./werewolf.ts";

function secondVictim(mind: Mind, targets: readonly Seat[]): Seat | null {
  return likelyVictim(mind, notKnifed(mind, targets));
}

/** Himself, since the pack does not know him; on the nights between, a likely mate. */
function ward(mind: Mind, targets: readonly Seat[]): Seat | null {
  return targets.includes(mind.seat) ? mind.seat : mind.suspect(targets, 0.5);
}

/** He learns on night 1, and uses whatever that gives him as soon as he can. */
export const mechanicalWolf: Tactics = {
  ...loneWolf,
  night: (mind) =>
    useSkill(mind, "learn", mostInDoubt) ??
    useSkill(mind, "copied-poison", secondVictim) ??
    useSkill(mind, "copied-knife", secondVictim) ??
    useSkill(mind, "copied-guard", ward) ??
    useSkill(mind, "copied-check", mostInDoubt) ??
    useSkill(mind, "copied-commune", mostInDoubt) ??
    loneWolf.night(mind),
};
