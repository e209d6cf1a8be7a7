import type { RoleTactics } from "./role-tactics.ts";

/** He curses only a seat that he has reason to suspect. */
export const crow: RoleTactics = {
  role: "crow",
  skills: { curse: (bot, targets) => bot.suspect(targets, 0.45) },
};
