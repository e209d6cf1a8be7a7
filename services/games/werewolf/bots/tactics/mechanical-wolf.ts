import type { Seat } from "../../../../engine/contract.ts";
import type { BotContext } from "../context.ts";
import { likelyVictim, loneWolf } from "./lone-wolf.ts";
import { mostInDoubt } from "./seer.ts";
import { type Tactics, useSkill } from "./tactics.ts";
import { notKnifed } from "./werewolf.ts";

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
  night: (bot) =>
    useSkill(bot, "learn", mostInDoubt) ??
    useSkill(bot, "copied-poison", secondVictim) ??
    useSkill(bot, "copied-knife", secondVictim) ??
    useSkill(bot, "copied-guard", ward) ??
    useSkill(bot, "copied-check", mostInDoubt) ??
    useSkill(bot, "copied-commune", mostInDoubt) ??
    loneWolf.night(bot),
};
