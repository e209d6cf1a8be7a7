import { hint } from "../clues.ts";
import { god, showCard } from "../tactics/god.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** Once he knows that he is dying, he has nothing to hide. */
export const maskedMan: RoleTactics = {
  role: "masked-man",
  plays: {
    claim(bot) {
      const isDying = bot.state.told.some(({ news }) => news.about === "dying" && news.dying);
      return (isDying ? showCard(bot) : null) ?? god.claim(bot);
    },
  },
  evidence: ({ deaths }) =>
    deaths.flatMap(({ seat, delayed }) => (delayed ? hint(seat, 0.08) : [])),
};
