import { facesExile } from "../remarks.ts";
import { god } from "./god.ts";
import type { Tactics } from "./tactics.ts";

/** He duels a seat that is likelier a wolf than not, or on less if he would be exiled otherwise. */
export const knight: Tactics = {
  ...god,
  duel: (mind, targets) => mind.suspect(targets, facesExile(mind) ? 0.3 : 0.55),
};
