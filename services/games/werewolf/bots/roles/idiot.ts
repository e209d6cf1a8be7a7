import { god, isImpersonated } from "../tactics/god.ts";
import { villager } from "../tactics/villager.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** Where exile only flips his card, he need not talk his way out: the flip shows up his accusers. */
export const idiot: RoleTactics = {
  role: "idiot",
  plays: {
    claim(bot) {
      const canWait = bot.state.rules.idiot === "stays" && !isImpersonated(bot);
      return canWait ? villager.claim(bot) : god.claim(bot);
    },
  },
};
