import type { Seat } from "../../../../engine/contract.ts";
import { drawOne } from "../../../../engine/dice.ts";
import { cardAt, enfranchised } from "../../rules/seats.ts";
import type { Claim } from "../../rules/state.ts";
import { mostInDoubt } from "../by-aim.ts";
import { claimedRole, seerCard } from "../claims-heard.ts";
import { callTarget, claimRole, facesExile, takeSide, topicOf } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import { chosenToClaim, falseSeerClaim, falseSeerOf } from "./false-seer.ts";
import { isAccomplice, livingMates, mates, notKnifed, prey } from "./mates.ts";
import type { Tactics } from "./tactics.ts";
import { calledTarget, villager } from "./villager.ts";

/** The gods and the trusted. Whoever the table suspects is left for it to exile. */
function victim(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const { state } = bot;
  return bot.best(prey(bot, targets), (seat) => {
    const seen = state.acts.find(({ target, role }) => target === seat && role)?.role;
    const role = cardAt(state, seat)?.role ?? seen ?? claimedRole(state, seat);
    const isGod = state.board.some((card) => card.role === role && card.group === "god");
    const worth = (isGod ? 0.5 : 0) + (seat === state.sheriff ? 0.2 : 0);
    return worth - bot.publicBeliefs.suspicion(seat);
  });
}

/** It rests on nothing that the wolves do not share, so they vote as one. */
function exile(bot: BotContext, targets: readonly Seat[]): Seat | null {
  const called = calledTarget(bot, targets);
  const leads = bot.state.sheriff !== null && isAccomplice(bot.state, bot.state.sheriff);
  if (leads && called !== null) return called;
  const { suspicion } = bot.publicBeliefs;
  const scapegoat = bot.best(prey(bot, targets), suspicion, bot.tableDice);
  return scapegoat ?? bot.best(targets, suspicion, bot.tableDice);
}

function bestPlacedMate(bot: BotContext, seats: readonly Seat[]): Seat | null {
  const trust = (seat: Seat): number => -bot.publicBeliefs.suspicion(seat);
  return bot.best(mates(bot, seats), trust, bot.tableDice);
}

/** A cornered wolf may claim a god's card: he is believed, or he draws the god out. */
function bluff(bot: BotContext): Claim | null {
  const { state, seat } = bot;
  if (claimedRole(state, seat) !== null || !facesExile(bot) || !bot.chance(30)) return null;
  const shown = Object.values(state.roles);
  const gods = state.board.filter(({ role, group }) => {
    return group === "god" && role !== seerCard(state) && !shown.includes(role);
  });
  const card = drawOne(gods, bot.dice);
  return card ? claimRole(bot, card.role) : null;
}

export const pack: Tactics = {
  enemy: victim,
  friend: bestPlacedMate,
  unknown: mostInDoubt,
  strike: (bot, seats) => victim(bot, notKnifed(bot, seats)),
  stands: (bot) => chosenToClaim(bot.state) === bot.seat || villager.stands(bot),
  withdraws: villager.withdraws,
  claim(bot) {
    const lie = falseSeerClaim(bot) ?? bluff(bot);
    return lie ?? takeSide(bot, () => falseSeerOf(bot.state)) ?? callTarget(bot, exile);
  },
  /** Once he is lost anyway, so that the pack need not show itself in the vote. */
  explodes(bot) {
    const voters = enfranchised(bot.state);
    const wolves = livingMates(bot).filter((seat) => voters.includes(seat)).length + 1;
    if (topicOf(bot) !== "day" || wolves < 2 || wolves * 2 >= voters.length) return false;
    return bot.publicBeliefs.suspicion(bot.seat) > 0.9 && bot.chance(40);
  },
  elect(bot, candidates) {
    const liar = falseSeerOf(bot.state);
    if (liar !== null && candidates.includes(liar)) return liar;
    return bestPlacedMate(bot, candidates) ?? exile(bot, candidates);
  },
  exile,
  shot: victim,
  heir: bestPlacedMate,
};
