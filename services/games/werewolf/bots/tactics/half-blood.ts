import type { Seat } from "../../../../engine/contract.ts";
import { lastUse } from "../../rules/table.ts";
import type { Mind } from "../mind.ts";
import { callTarget, takeSide } from "../remarks.ts";
import { loneWolf } from "./lone-wolf.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { villager } from "./villager.ts";

function exile(mind: Mind, targets: readonly Seat[]): Seat | null {
  const model = lastUse(mind.state, "model")?.target;
  const withWolves = model !== undefined && mind.reading.suspicion(model) > 0.6;
  const others = targets.filter((seat) => seat !== model);
  return (withWolves ? loneWolf : villager).exile(mind, others);
}

/** He never votes against his model, and turns to the wolves once he takes the model for one. */
export const halfBlood: Tactics = {
  ...villager,
  night: (mind) => useSkill(mind, "model", (_, targets) => mind.trusted(targets)),
  claim: (mind) => takeSide(mind, () => mind.reading.seer) ?? callTarget(mind, exile),
  exile,
};
