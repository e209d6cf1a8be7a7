import { god } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";

/** He curses only a seat that he has reason to suspect. */
export const crow: Tactics = {
  ...god,
  night: (mind) => useSkill(mind, "curse", (_, targets) => mind.suspect(targets, 0.45)),
};
