import type { Seat } from "../../../../engine/contract.ts";
import { allSeats, isWolf, living } from "../../rules/seats.ts";
import { targetOn } from "../../rules/skills/uses.ts";
import type { State } from "../../rules/state.ts";
import { claimantsOf, plannedCheck, seerCard } from "../claims-heard.ts";
import type { BotContext } from "../context.ts";

// The table as a wolf sees it.

/** The wolves that this seat knows of: itself, the dead and a puppet among them. */
export function packOf(state: State): Seat[] {
  return allSeats(state).filter((seat) => isWolf(state, seat));
}

/** A wolf who knows that he is one. */
export function isAccomplice(state: State, seat: Seat): boolean {
  return isWolf(state, seat) && !state.statuses[seat]?.powerless;
}

export function mates({ state }: BotContext, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => isWolf(state, seat));
}

export function prey({ state }: BotContext, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => !isWolf(state, seat));
}

/** The others who would carry on without him. */
export function livingMates({ state, seat }: BotContext): Seat[] {
  return living(state).filter((other) => other !== seat && isAccomplice(state, other));
}

/** A second blow is wasted on tonight's victim. */
export function notKnifed({ state }: BotContext, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => seat !== targetOn(state, "knife", state.round));
}

export function realSeers(bot: BotContext, seats: readonly Seat[]): Seat[] {
  const claimed = claimantsOf(bot.state, seerCard(bot.state));
  return prey(bot, claimed).filter((seat) => seats.includes(seat));
}

/** The wolf whom the table suspects most, who may be himself. */
export function exposedMate(bot: BotContext, seats: readonly Seat[]): Seat | null {
  const { suspicion } = bot.publicBeliefs;
  return mates(bot, seats).toSorted((one, other) => suspicion(other) - suspicion(one))[0] ?? null;
}

/** The wolf whom the seer plans to check tonight, or else the likeliest to be poisoned. */
export function threatenedMate(bot: BotContext, seats: readonly Seat[]): Seat | null {
  const { state } = bot;
  const planned = realSeers(bot, living(state)).map((seer) =>
    plannedCheck(state, seer, state.round),
  );
  return mates(bot, seats).find((seat) => planned.includes(seat)) ?? exposedMate(bot, seats);
}
