import { facesExile } from "../claims-to-make.ts";
import { god } from "./god.ts";
import type { Tactics } from "./tactics.ts";

/** He duels a seat that is likelier a wolf than not, or on less if he would be exiled otherwise. */
export const knight: Tactics = {
  ...god,
  duel: (bot, targets) => bot.suspect(targets, facesExile(bot) ? 0.3 : 0.55),
};
