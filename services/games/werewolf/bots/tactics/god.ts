import { cardAt } from "../../rules/seats.ts";
import type { Claim } from "../../rules/state.ts";
import { claimantsOf } from "../claims-heard.ts";
import { claimRole, facesExile, topicOf } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";

/** Whether more seats claim its card than could have it. */
export function isImpersonated({ state, seat }: BotContext): boolean {
  const card = cardAt(state, seat);
  if (!card) return false;
  return claimantsOf(state, card.role).filter((other) => other !== seat).length >= card.count;
}

export function showCard(bot: BotContext): Claim | null {
  const card = cardAt(bot.state, bot.seat);
  return card ? claimRole(bot, card.role) : null;
}

/** A god hides from the knife, until hiding would cost more or there is nothing left to lose. */
export const god: Tactics = {
  ...villager,
  claim(bot) {
    const must = topicOf(bot) === "last-words" || isImpersonated(bot) || facesExile(bot);
    return (must ? showCard(bot) : null) ?? villager.claim(bot);
  },
};
