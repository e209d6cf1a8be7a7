import type { Seat } from "../../../../engine/contract.ts";
import { callTarget, takeSide } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import { notKnifed } from "./mates.ts";
import { pack } from "./pack.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";

/** Those whom he does not take for wolves, or all of them if he takes them all. */
export function likelyPrey(bot: BotContext, seats: readonly Seat[]): readonly Seat[] {
  const good = seats.filter((seat) => bot.beliefs.suspicion(seat) < 0.5);
  return good.length > 0 ? good : seats;
}

function likelyVictim(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return pack.enemy(bot, likelyPrey(bot, targets));
}

function exile(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return bot.best(likelyPrey(bot, targets), bot.publicBeliefs.suspicion, bot.tableDice);
}

/** A wolf outside the pack talks like a villager, and spares whoever he takes for a mate. */
export const loneWolf: Tactics = {
  ...villager,
  enemy: likelyVictim,
  strike: (bot, seats) => likelyVictim(bot, notKnifed(bot, seats)),
  /** Himself first, since the pack does not know him. */
  friend: (bot, seats) => (seats.includes(bot.seat) ? bot.seat : bot.suspect(seats, 0.5)),
  claim: (bot) => takeSide(bot, () => bot.publicBeliefs.seer) ?? callTarget(bot, exile),
  exile,
  shot: likelyVictim,
  heir: (bot, heirs) => bot.suspect(heirs),
};
