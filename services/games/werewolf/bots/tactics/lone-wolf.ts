import type { Seat } from "../../../../engine/contract.ts";
import { callTarget, takeSide } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { villager } from "./villager.ts";
import { werewolf } from "./werewolf.ts";

/** Those whom he does not take for wolves, or all of them if he takes them all. */
function likelyPrey(bot: BotContext, seats: readonly Seat[]): readonly Seat[] {
  const prey = seats.filter((seat) => bot.beliefs.suspicion(seat) < 0.5);
  return prey.length > 0 ? prey : seats;
}

export function likelyVictim(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return werewolf.shot(bot, likelyPrey(bot, targets));
}

function exile(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return bot.best(likelyPrey(bot, targets), bot.publicBeliefs.suspicion, bot.tableDice);
}

/** A wolf outside the pack talks like a villager, and spares whoever he takes for a mate. */
export const loneWolf: Tactics = {
  ...villager,
  night: (bot) => useSkill(bot, "knife", likelyVictim),
  claim: (bot) => takeSide(bot, () => bot.publicBeliefs.seer) ?? callTarget(bot, exile),
  exile,
  shot: likelyVictim,
  heir: (bot, heirs) => bot.suspect(heirs),
};
