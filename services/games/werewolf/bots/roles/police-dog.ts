import type { RoleTactics } from "./role-tactics.ts";

/** He has just one night to bite in, so he does on less than a poison would need. */
export const policeDog: RoleTactics = {
  role: "police-dog",
  skills: { bite: (bot, seats) => bot.suspect(seats, 0.45) },
};
