import { facesExile } from "../claims-to-make.ts";
import type { RoleTactics } from "./role-tactics.ts";

/** He duels a seat that is likelier a wolf than not, or on less if he would be exiled otherwise. */
export const knight: RoleTactics = {
  role: "knight",
  plays: { duel: (bot, targets) => bot.suspect(targets, facesExile(bot) ? 0.3 : 0.55) },
};
