import type { Seat } from "../../../../engine/contract.ts";
import { witch } from "../../roles/witch.ts";
import { claimedRole } from "../claims-heard.ts";
import type { BotContext } from "../context.ts";
import { god } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";

function ward(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state, beliefs } = bot;
  const hasWitch = state.board.some(({ role }) => role === witch.id);
  // The antidote is used on night 1, and with his guard it would kill (同守同救).
  if (state.round === 1 && hasWitch && state.rules.guardPlusAntidote === "dies") return null;
  if (beliefs.seer !== null && targets.includes(beliefs.seer)) return beliefs.seer;
  const isExposed = claimedRole(state, bot.seat) !== null;
  if (targets.includes(bot.seat) && (isExposed || bot.chance(30))) return bot.seat;
  return bot.best(targets, (seat) => {
    const isProminent = claimedRole(state, seat) !== null || seat === state.sheriff;
    return (1 - beliefs.suspicion(seat)) * (isProminent ? 1.5 : 1);
  });
}

/** He covers the seer that he believes, and on the nights between, whoever else the pack would want. */
export const guard: Tactics = { ...god, night: (bot) => useSkill(bot, "guard", ward) };
