import { loneWolf } from "./lone-wolf.ts";
import { mostInDoubt } from "./seer.ts";
import { type Tactics, useSkill } from "./tactics.ts";

/** Each card that he sees is a mate to spare, or prey for when he has the knife. */
export const gargoyle: Tactics = {
  ...loneWolf,
  night: (bot) => useSkill(bot, "inspect", mostInDoubt) ?? loneWolf.night(bot),
};
