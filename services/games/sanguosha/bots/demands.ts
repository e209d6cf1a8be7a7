import type { Seat } from "../../../engine/contract.ts";
import type { Choice, Question } from "../rules/choice.ts";
import { aimed, wishToHurt } from "./aim.ts";
import type { Mind, Move } from "./mind.ts";
import { isBoon } from "./suspicion.ts";
import { cheapestWay } from "./worth.ts";

type Asked<About> = Extract<Question, { about: About }>;

function wouldRescue(mind: Mind, victim: Seat): boolean {
  const { identity, hp } = mind.at(victim);
  if (victim === mind.seat || identity === "lord") return mind.isFriend(victim);
  // The last Peach of a Lord in danger is his own, and a Usurper's is for himself or the Lord.
  const isSelfish =
    mind.me.identity === "usurper" || (mind.me.identity === "lord" && mind.me.hp < 3);
  const kept = Number(isSelfish);
  return mind.isFriend(victim) && (mind.holds("peach") - kept > -hp || mind.has("first-aid"));
}

function isWilling(mind: Mind, { cause, other, target }: Asked<"demand">): boolean {
  switch (cause) {
    case "dying":
      return target !== null && wouldRescue(mind, target);
    case "escort":
      return mind.isFriend(other);
    case "rouse":
      return mind.isFriend(other) && !mind.isFriend(target);
    case "borrowed-weapon":
    case "crescent-blade":
      return !mind.isFriend(target);
    case "duel":
      // Better a wound of its own than the death of its Lord.
      return other === null || !(mind.regardFor(other) > 1 && mind.at(other).hp < mind.me.hp);
    default:
      return true;
  }
}

/** What costs no card, such as the Eight Trigrams, is tried first. */
export function meet(mind: Mind, demand: Asked<"demand">, ways: readonly Choice[]): Move | null {
  if (!isWilling(mind, demand)) return null;
  const isVital = demand.wanted === "peach" || mind.me.hp <= 1;
  const move = cheapestWay(mind, ways, isVital ? Infinity : 8);
  return aimed(move, (seat) => wishToHurt(mind, seat));
}

/** How much it minds the trick taking effect. Below 0, it wants that. */
function dreadOf(mind: Mind, { cause, other, target }: Asked<"cancel">): number {
  const regard = mind.regardFor(target);
  if (isBoon(cause)) return -regard * (cause === "harvest" ? 0.3 : 0.8);
  if (cause === "lightning") return regard * 0.35;
  if (cause === "south-invasion" || cause === "arrow-rain") {
    const canAnswer =
      target === mind.seat && mind.holds(cause === "arrow-rain" ? "dodge" : "slash");
    return canAnswer ? 0 : regard / Math.max(1, mind.at(target).hp - 0.5);
  }
  // A friend who does this to a friend has a reason.
  return mind.isFriend(other) && regard > 0 ? 0 : regard;
}

export function cancel(mind: Mind, window: Asked<"cancel">, ways: readonly Choice[]): Move | null {
  const standsCancelled = window.depth % 2 === 1;
  const gain = dreadOf(mind, window) * (standsCancelled ? -1 : 1);
  return gain > 0.55 ? cheapestWay(mind, ways) : null;
}
