import type { Seat } from "../../../../engine/contract.ts";
import { targetOn } from "../../rules/skills/uses.ts";
import type { Claim } from "../../rules/state.ts";
import { claimantsOf, claimedRole } from "../claims-heard.ts";
import { claimRole, facesExile, topicOf } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import type { Tactics } from "./tactics.ts";
import { villager } from "./villager.ts";

/** Whether more seats claim its card than could have it. */
function isImpersonated({ state, seat }: BotContext): boolean {
  const card = state.board.find(({ role }) => role === state.roles[seat]);
  if (!card) return false;
  return claimantsOf(state, card.role).filter((other) => other !== seat).length >= card.count;
}

export function showCard(bot: BotContext): Claim | null {
  const role = bot.state.roles[bot.seat];
  return role === undefined ? null : claimRole(bot, role);
}

/** A god hides from the knife, until hiding would cost more or there is nothing left to lose. */
export const god: Tactics = {
  ...villager,
  claim(bot) {
    const must = topicOf(bot) === "last-words" || isImpersonated(bot) || facesExile(bot);
    return (must ? showCard(bot) : null) ?? villager.claim(bot);
  },
};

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
  skills: { antidote: save, poison },
};

/** He holds his fire rather than shoot blind: a miss is a second knife. */
export const hunter: Tactics = {
  ...god,
  shot: (bot, targets) => bot.suspect(targets, 0.4),
};

/** Where exile only flips his card, he need not talk his way out: the flip shows up his accusers. */
export const idiot: Tactics = {
  ...god,
  claim(bot) {
    const canWait = bot.state.rules.idiot === "stays" && !isImpersonated(bot);
    return canWait ? villager.claim(bot) : god.claim(bot);
  },
};

function ward(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state, beliefs } = bot;
  const hasWitch = state.board.some(({ role }) => role === "witch");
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
export const guard: Tactics = { ...god, skills: { guard: ward } };

/** He duels a seat that is likelier a wolf than not, or on less if he would be exiled otherwise. */
export const knight: Tactics = {
  ...god,
  duel: (bot, targets) => bot.suspect(targets, facesExile(bot) ? 0.3 : 0.55),
};

function sleeper(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state, beliefs } = bot;
  const last = targetOn(state, "dream", state.round - 1);
  if (last !== null && targets.includes(last) && beliefs.suspicion(last) >= 0.6) return last;
  const fresh = targets.filter((seat) => seat !== last);
  if (beliefs.seer !== null && fresh.includes(beliefs.seer)) return beliefs.seer;
  return bot.suspect(fresh) ?? targets[0] ?? null;
}

/** He shelters the seer, and otherwise picks a suspect: twice running, if he is fairly sure. */
export const dreamer: Tactics = { ...god, skills: { dream: sleeper } };

/** He curses only a seat that he has reason to suspect. */
export const crow: Tactics = {
  ...god,
  skills: { curse: (bot, targets) => bot.suspect(targets, 0.45) },
};
