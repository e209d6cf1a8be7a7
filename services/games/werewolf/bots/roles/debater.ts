import { facesExile } from "../claims-to-make.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** He takes on a likely wolf, or the likeliest if he would be exiled otherwise. */
export const debater: RoleTactics = {
  role: "debater",
  skills: { debate: (bot, seats) => bot.suspect(seats, facesExile(bot) ? 0 : 0.6) },
};
