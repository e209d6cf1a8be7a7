import { type Tactics, useSkill } from "./tactics.ts";
import { werewolf } from "./werewolf.ts";

/** He frightens the likeliest god. On night 1 that is a guess, and may cost the pack its knife. */
export const nightmare: Tactics = {
  ...werewolf,
  night: (bot) => useSkill(bot, "fear", werewolf.shot) ?? werewolf.night(bot),
};
