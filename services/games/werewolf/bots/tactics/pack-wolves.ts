import type { Seat } from "../../../../engine/contract.ts";
import { living } from "../../rules/seats.ts";
import { claimantsOf, seerCard } from "../claims-heard.ts";
import { facesExile, topicOf } from "../claims-to-make.ts";
import type { BotContext } from "../context.ts";
import { packOf } from "./false-seer.ts";
import type { Tactics } from "./tactics.ts";
import { notKnifed, werewolf } from "./werewolf.ts";

function realSeers({ state }: BotContext, seats: readonly Seat[]): Seat[] {
  const pack = packOf(state);
  return claimantsOf(state, seerCard(state)).filter((seat) => {
    return seats.includes(seat) && !pack.includes(seat);
  });
}

/** He trades himself for a god once he is lost anyway, and now and then for the seer at once. */
export const whiteWolfKing: Tactics = {
  ...werewolf,
  explodes(bot) {
    const seats = living(bot.state);
    const hasMate = packOf(bot.state).some((wolf) => wolf !== bot.seat && seats.includes(wolf));
    if (!hasMate) return false;
    if (facesExile(bot)) return true;
    return topicOf(bot) === "day" && realSeers(bot, seats).length > 0 && bot.chance(25);
  },
  take: (bot, seats) => realSeers(bot, seats)[0] ?? werewolf.shot(bot, seats),
};

/** He lets himself be exiled, since an explosion would cost him his shot. */
export const wolfKing: Tactics = { ...werewolf, explodes: () => false };

function charmed(bot: BotContext, targets: readonly Seat[]): Seat | null {
  return werewolf.shot(bot, notKnifed(bot, targets));
}

/** She charms whom the pack would knife next. */
export const wolfBeauty: Tactics = {
  ...werewolf,
  skills: { charm: charmed },
};
