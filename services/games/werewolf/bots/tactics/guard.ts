import type { Seat } from "../../../../engine/contract.ts";
import { witch } from "../../roles/witch.ts";
import type { Mind } from "../mind.ts";
import { claimedRole } from "../talk.ts";
import { god } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";

function ward(mind: Mind, targets: readonly Seat[]): Seat | null {
  const { state, reading } = mind;
  const hasWitch = state.board.some(({ role }) => role === witch.id);
  // The antidote is used on night 1, and with his guard it would kill (同守同救).
  if (state.round === 1 && hasWitch && state.rules.guardPlusAntidote === "dies") return null;
  if (reading.seer !== null && targets.includes(reading.seer)) return reading.seer;
  const isExposed = claimedRole(state, mind.seat) !== null;
  if (targets.includes(mind.seat) && (isExposed || mind.chance(30))) return mind.seat;
  return mind.best(targets, (seat) => {
    const isProminent = claimedRole(state, seat) !== null || seat === state.sheriff;
    return (1 - reading.suspicion(seat)) * (isProminent ? 1.5 : 1);
  });
}

/** He covers the seer that he believes, and on the nights between, whoever else the pack would want. */
export const guard: Tactics = { ...god, night: (mind) => useSkill(mind, "guard", ward) };
