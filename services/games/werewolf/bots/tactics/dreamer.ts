import type { Seat } from "../../../../engine/contract.ts";
import { targetOn } from "../../rules/table.ts";
import type { Mind } from "../mind.ts";
import { god } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";

function sleeper(mind: Mind, targets: readonly Seat[]): Seat | null {
  const { state, reading } = mind;
  const last = targetOn(state, "dream", state.round - 1);
  if (last !== null && targets.includes(last) && reading.suspicion(last) >= 0.6) return last;
  const fresh = targets.filter((seat) => seat !== last);
  if (reading.seer !== null && fresh.includes(reading.seer)) return reading.seer;
  return mind.suspect(fresh) ?? targets[0] ?? null;
}

/** He shelters the seer, and otherwise picks a suspect: twice running, if he is fairly sure. */
export const dreamer: Tactics = { ...god, night: (mind) => useSkill(mind, "dream", sleeper) };
