import type { Seat } from "../../../engine/contract.ts";
import type { Choice, Question } from "../rules/choice.ts";
import { aimed, wishToHurt } from "./aim.ts";
import type { BotContext, BotMove } from "./context.ts";
import { isHelpfulTrick } from "./suspicion.ts";
import { cheapestWay } from "./worth.ts";

type Asked<About> = Extract<Question, { about: About }>;

function wouldRescue(bot: BotContext, victim: Seat): boolean {
  const { identity, hp } = bot.at(victim);
  if (victim === bot.seat || identity === "lord") return bot.isFriend(victim);
  // The last Peach of a Lord in danger is his own, and a Usurper's is for himself or the Lord.
  const isSelfish = bot.me.identity === "usurper" || (bot.me.identity === "lord" && bot.me.hp < 3);
  const kept = Number(isSelfish);
  return bot.isFriend(victim) && (bot.holds("peach") - kept > -hp || bot.has("first-aid"));
}

function isWilling(bot: BotContext, { cause, other, target }: Asked<"demand">): boolean {
  switch (cause) {
    case "dying":
      return target !== null && wouldRescue(bot, target);
    case "escort":
      return bot.isFriend(other);
    case "rouse":
      return bot.isFriend(other) && !bot.isFriend(target);
    case "borrowed-weapon":
    case "crescent-blade":
      return !bot.isFriend(target);
    case "duel":
      // Better a wound of its own than the death of its Lord.
      return other === null || !(bot.attitudeTo(other) > 1 && bot.at(other).hp < bot.me.hp);
    default:
      return true;
  }
}

/** What costs no card, such as the Eight Trigrams, is tried first. */
export function answerDemand(
  bot: BotContext,
  demand: Asked<"demand">,
  ways: readonly Choice[],
): BotMove | null {
  if (!isWilling(bot, demand)) return null;
  const isVital = demand.wanted === "peach" || bot.me.hp <= 1;
  const move = cheapestWay(bot, ways, isVital ? Infinity : 8);
  return aimed(move, (seat) => wishToHurt(bot, seat));
}

/** How much it minds the trick taking effect. Below 0, it wants that. */
function costOfTrick(bot: BotContext, { cause, other, target }: Asked<"cancel">): number {
  const attitude = bot.attitudeTo(target);
  if (isHelpfulTrick(cause)) return -attitude * (cause === "harvest" ? 0.3 : 0.8);
  if (cause === "lightning") return attitude * 0.35;
  if (cause === "south-invasion" || cause === "arrow-rain") {
    const canAnswer = target === bot.seat && bot.holds(cause === "arrow-rain" ? "dodge" : "slash");
    return canAnswer ? 0 : attitude / Math.max(1, bot.at(target).hp - 0.5);
  }
  // A friend who does this to a friend has a reason.
  return bot.isFriend(other) && attitude > 0 ? 0 : attitude;
}

export function answerCancel(
  bot: BotContext,
  window: Asked<"cancel">,
  ways: readonly Choice[],
): BotMove | null {
  const standsCancelled = window.depth % 2 === 1;
  const gain = costOfTrick(bot, window) * (standsCancelled ? -1 : 1);
  return gain > 0.55 ? cheapestWay(bot, ways) : null;
}
