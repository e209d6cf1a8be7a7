import { god } from "./god.ts";
import type { Tactics } from "./tactics.ts";

/** He holds his fire rather than shoot blind: a miss is a second knife. */
export const hunter: Tactics = {
  ...god,
  shot: (bot, targets) => bot.suspect(targets, 0.4),
};
