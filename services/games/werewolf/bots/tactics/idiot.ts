import { god, isImpersonated } from "./god.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";

/** Where exile only flips his card, he need not talk his way out: the flip shows up his accusers. */
export const idiot: Tactics = {
  ...god,
  claim(bot) {
    const canWait = bot.state.rules.idiot === "stays" && !isImpersonated(bot);
    return canWait ? villager.claim(bot) : god.claim(bot);
  },
};
