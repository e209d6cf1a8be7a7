import { god } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";

/** He curses only a seat that he has reason to suspect. */
export const crow: Tactics = {
  ...god,
  night: (bot) => useSkill(bot, "curse", (_, targets) => bot.suspect(targets, 0.45)),
};
