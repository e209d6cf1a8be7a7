import type { Seat } from "../../../../engine/contract.ts";
import { hasSkillOfKind } from "../by-aim.ts";
import { claimedRole, isProminent } from "../claims-heard.ts";
import type { BotContext } from "../context.ts";
import type { RoleTactics } from "./role-tactics.ts";

function ward(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state, beliefs } = bot;
  // The antidote is used on night 1, and with his guard it would kill (同守同救).
  const isRisky = state.round === 1 && state.rules.guardPlusAntidote === "dies";
  if (isRisky && hasSkillOfKind(state, "antidote")) return null;
  if (beliefs.seer !== null && targets.includes(beliefs.seer)) return beliefs.seer;
  const isExposed = claimedRole(state, bot.seat) !== null;
  if (targets.includes(bot.seat) && (isExposed || bot.chance(30))) return bot.seat;
  return bot.best(targets, (seat) => {
    return (1 - beliefs.suspicion(seat)) * (isProminent(state, seat) ? 1.5 : 1);
  });
}

/** He covers the seer that he believes, and on the nights between, whoever else the pack would want. */
export const guard: RoleTactics = { role: "guard", skills: { guard: ward } };
