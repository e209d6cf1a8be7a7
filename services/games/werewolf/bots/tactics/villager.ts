import type { Seat } from "../../../../engine/contract.ts";
import { stillStanding } from "../../rules/day/electorate.ts";
import { cardAt } from "../../rules/seats.ts";
import { mostInDoubt } from "../by-aim.ts";
import { claimantsOf, claimedRole, claimsBy, seerCard } from "../claims-heard.ts";
import { callTarget, takeSide } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import type { Tactics } from "./tactics.ts";

/** By how much less likely a wolf the sheriff's target may be, and still get this seat's ballot. */
const deference = 0.15;

/** Whom the sheriff has called today. */
export function calledTarget({ state }: BotContext, targets: readonly Seat[]): Seat | null {
  const call = state.sheriff === null ? undefined : claimsBy(state, state.sheriff, "call").at(-1);
  return call?.round === state.round && targets.includes(call.target) ? call.target : null;
}

/** Scattered ballots lose to the pack's, so it joins a sheriff whom it trusts where it can. */
function exile(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { suspicion } = bot.beliefs;
  const own = bot.suspect(targets);
  const called = calledTarget(bot, targets);
  if (own === null || called === null || called === bot.seat) return own;
  const isTrusted = suspicion(bot.state.sheriff ?? bot.seat) < 0.5;
  return isTrusted && suspicion(called) > suspicion(own) - deference ? called : own;
}

/** It waits to be fairly sure, but less so once it may not live to strike. */
function strike(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state, seat } = bot;
  if (state.round === 1) return null;
  const isKnifed = state.news.some(({ news }) => news.about === "knife" && news.seat === seat);
  const isExposed = claimedRole(state, seat) === cardAt(state, seat)?.role;
  return bot.suspect(targets, isKnifed || isExposed || state.round > 3 ? 0.4 : 0.6);
}

export const villager: Tactics = {
  enemy: (bot, seats) => bot.suspect(seats),
  friend: (bot, seats) => bot.trusted(seats),
  unknown: mostInDoubt,
  strike,
  stands: (bot) => bot.chance(20),
  /** It leaves the badge to those who claim to be the seer. */
  withdraws({ state, seat }) {
    const seers = claimantsOf(state, seerCard(state));
    return !seers.includes(seat) && stillStanding(state).some((other) => seers.includes(other));
  },
  claim: (bot) => takeSide(bot, () => bot.beliefs.seer) ?? callTarget(bot, exile),
  explodes: () => false,
  elect(bot, candidates) {
    const believed = bot.beliefs.seer;
    const seers = claimantsOf(bot.state, seerCard(bot.state)).filter((seat) =>
      candidates.includes(seat),
    );
    return bot.trusted(believed !== null && seers.includes(believed) ? seers : candidates);
  },
  exile,
  shot: (bot, targets) => bot.suspect(targets),
  heir: (bot, heirs) => bot.trusted(heirs),
};
