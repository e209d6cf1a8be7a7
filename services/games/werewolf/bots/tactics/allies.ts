import type { Seat } from "../../../../engine/contract.ts";
import type { BotContext } from "../context.ts";
import { notKnifed } from "./mates.ts";
import type { SeatPicker, Tactics } from "./tactics.ts";

/** The same tactics, but that it harms none of those whom it spares. */
export function sparing(tactics: Tactics): Tactics {
  const harmless = (pick: SeatPicker): SeatPicker => {
    return (bot, seats) => pick(bot, bot.unspared(seats));
  };
  return {
    ...tactics,
    enemy: harmless(tactics.enemy),
    strike: harmless(tactics.strike),
    exile: harmless(tactics.exile),
    shot: harmless(tactics.shot),
    take: tactics.take && harmless(tactics.take),
    duel: tactics.duel && harmless(tactics.duel),
  };
}

function ally(bot: BotContext, seats: readonly Seat[]): Seat | null {
  return seats.find((seat) => bot.spared.includes(seat)) ?? null;
}

/** It talks and votes as its card would, so as not to show. But every other seat is its enemy. */
export function thirdSide(tactics: Tactics): Tactics {
  const enemy: SeatPicker = (bot, seats) => tactics.enemy(bot, seats) ?? bot.trusted(seats);
  return {
    ...tactics,
    enemy,
    strike: (bot, seats) => enemy(bot, notKnifed(bot, seats)),
    shot: enemy,
    friend: (bot, seats) => ally(bot, seats) ?? (seats.includes(bot.seat) ? bot.seat : null),
    elect: (bot, seats) => ally(bot, seats) ?? tactics.elect(bot, seats),
    heir: ally,
    explodes: () => false,
  };
}
