import { hint } from "../clues.ts";
import { pack } from "../tactics/pack.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** She charms whom the pack would knife next. */
export const wolfBeauty: RoleTactics = {
  role: "wolf-beauty",
  skills: { charm: (bot, seats) => pack.strike(bot, seats) },
  /** Whoever dies just before a charmed seat had charmed it. */
  evidence({ deaths }) {
    return deaths.flatMap(({ seat, cause, time }, index) => {
      const before = deaths[index - 1];
      const isCharmed = cause === "charm" && time === "day";
      return isCharmed && before ? [hint(seat, 0.1), hint(before.seat, 100)] : [];
    });
  },
};
