import type { Seat } from "../../../engine/contract.ts";
import type { Targets } from "../rules/choice.ts";
import { type CardId, cardOf } from "../rules/deck.ts";
import type { BotContext, BotMove } from "./context.ts";

/** These get something back for being hurt. */
const avengers: readonly (string | null)[] = ["cao-cao", "sima-yi", "xiahou-dun", "guo-jia"];

/** How much it would like to see this seat take damage. Below 0, it would be sorry. */
export function wishToHurt(bot: BotContext, seat: Seat): number {
  const { hp, hand, general } = bot.at(seat);
  const attitude = bot.attitudeTo(seat);
  // A Lord who kills a Minister loses every card, so he finishes off nobody on a mere guess.
  if (bot.me.identity === "lord" && hp <= 1 && attitude < 0 && attitude > -0.35) return 0;
  const frailty = 1 + 2 / Math.max(1, hp) + 0.6 / (1 + hand.length);
  return -attitude * frailty * (hp > 1 && avengers.includes(general) ? 0.8 : 1);
}

export function wishToSlash(bot: BotContext, seat: Seat, cards: readonly CardId[]): number {
  const wish = wishToHurt(bot, seat);
  if (bot.has("blue-steel-sword")) return wish;
  const isBlack = cards.length > 0 && cards.every((card) => cardOf(card).colour === "black");
  if (isBlack && bot.has("renwang-shield", seat)) return 0;
  return bot.has("eight-trigrams", seat) ? wish * 0.6 : wish;
}

export function wishToHeal(bot: BotContext, seat: Seat): number {
  const { hp, maxHp } = bot.at(seat);
  return hp < maxHp ? bot.attitudeTo(seat) * (1 + 2 / Math.max(1, hp)) : 0;
}

/** A wish any fainter is no reason to spend a card. */
const faintestWish = 0.15;

/** The move, on as many as it may of those that it wishes for most. Null if they are too few. */
export function aimed(move: BotMove | null, wish: (seat: Seat) => number): BotMove | null {
  if (!move) return null;
  const targets = mostWished(move.choice.targets, wish);
  return targets.length >= move.choice.targets.least ? { ...move, targets } : null;
}

function mostWished({ from, most }: Targets, wish: (seat: Seat) => number): Seat[] {
  const wishes = from.map((seat) => ({ seat, wish: wish(seat) }));
  const wanted = wishes.filter((it) => it.wish > faintestWish);
  wanted.sort((one, other) => other.wish - one.wish);
  return wanted.slice(0, most).map(({ seat }) => seat);
}
