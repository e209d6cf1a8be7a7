import { god, isImpersonated } from "./god.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";

/** Where exile only flips his card, he need not talk his way out: the flip shows up his accusers. */
export const idiot: Tactics = {
  ...god,
  claim(mind) {
    const canWait = mind.state.rules.idiot === "stays" && !isImpersonated(mind);
    return canWait ? villager.claim(mind) : god.claim(mind);
  },
};
