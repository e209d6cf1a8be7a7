import type { Seat } from "../../../../engine/contract.ts";
import { claimedRole } from "../claims-heard.ts";
import type { BotContext } from "../context.ts";
import { god } from "./god.ts";
import { type Tactics, useSkill } from "./tactics.ts";

function save(bot: BotContext, [knifed]: readonly Seat[]): Seat | null {
  return knifed !== undefined && bot.beliefs.suspicion(knifed) < 0.7 ? knifed : null;
}

/** She waits to be fairly sure, but less so once she may not live to use it. */
function poison(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state, seat } = bot;
  if (state.round === 1) return null;
  const isKnifed = state.news.some(({ news }) => news.about === "knife" && news.seat === seat);
  const isExposed = claimedRole(state, seat) === state.roles[seat];
  return bot.suspect(targets, isKnifed || isExposed || state.round > 3 ? 0.4 : 0.6);
}

export const witch: Tactics = {
  ...god,
  night: (bot) => useSkill(bot, "antidote", save) ?? useSkill(bot, "poison", poison),
};
