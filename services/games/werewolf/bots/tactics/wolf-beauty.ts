import type { Seat } from "../../../../engine/contract.ts";
import type { BotContext } from "../context.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { notKnifed, werewolf } from "./werewolf.ts";

function charmed(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return werewolf.shot(bot, notKnifed(bot, targets));
}

/** She charms whom the pack would knife next. */
export const wolfBeauty: Tactics = {
  ...werewolf,
  night: (bot) => useSkill(bot, "charm", charmed) ?? werewolf.night(bot),
};
