import type { Seat } from "../../../../engine/contract.ts";
import { callTarget, takeSide } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";
import { notKnifed, werewolf } from "./werewolf.ts";

/** Those whom he does not take for wolves, or all of them if he takes them all. */
function likelyPrey(bot: BotContext, seats: readonly Seat[]): readonly Seat[] {
  const prey = seats.filter((seat) => bot.beliefs.suspicion(seat) < 0.5);
  return prey.length > 0 ? prey : seats;
}

function likelyVictim(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return werewolf.shot(bot, likelyPrey(bot, targets));
}

function exile(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return bot.best(likelyPrey(bot, targets), bot.publicBeliefs.suspicion, bot.tableDice);
}

/** A wolf outside the pack talks like a villager, and spares whoever he takes for a mate. */
export const loneWolf: Tactics = {
  ...villager,
  enemy: likelyVictim,
  friend: (bot, seats) => bot.suspect(seats),
  claim: (bot) => takeSide(bot, () => bot.publicBeliefs.seer) ?? callTarget(bot, exile),
  exile,
  shot: likelyVictim,
  heir: (bot, heirs) => bot.suspect(heirs),
};

function secondVictim(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return likelyVictim(bot, notKnifed(bot, targets));
}

/** Himself, since the pack does not know him; on the nights between, a likely mate. */
function ward(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return targets.includes(bot.seat) ? bot.seat : bot.suspect(targets, 0.5);
}

/** He learns on night 1, and uses whatever that gives him as soon as he can. */
export const mechanicalWolf: Tactics = {
  ...loneWolf,
  skills: { "copied-poison": secondVictim, "copied-knife": secondVictim, "copied-guard": ward },
};
