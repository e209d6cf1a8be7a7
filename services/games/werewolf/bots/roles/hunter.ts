import type { RoleTactics } from "./role-tactics.ts";

/** He holds his fire rather than shoot blind: a miss is a second knife. */
export const hunter: RoleTactics = {
  role: "hunter",
  plays: { shot: (bot, targets) => bot.suspect(targets, 0.4) },
};
