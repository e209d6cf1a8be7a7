import type { Seat } from "../../../engine/contract.ts";
import { aimed, wishToHeal, wishToHurt } from "./aim.ts";
import type { Tactic } from "./mind.ts";
import { cheapestFirst, paying, worthOf } from "./worth.ts";

/** Two cards for the heal, or what would be discarded anyway; and once a turn is enough. */
export const benevolence: Tactic = (mind, choice) => {
  const { me, knowledge } = mind;
  const count = Math.max(mind.surplus(), me.hp < me.maxHp ? 2 : 0);
  const hasGiven = knowledge.deeds.at(-1)?.what === "benevolence";
  if (hasGiven || count < 1 || count > me.hand.length) return null;
  const cards = cheapestFirst(mind, me.hand).slice(0, count);
  const need = me.hp <= 2 && me.hp < me.maxHp ? 0.7 : 0;
  return aimed({ choice, cards }, (seat) => mind.regardFor(seat) + need);
};

export const balance: Tactic = (mind, choice) => {
  const cards = choice.cards.from.filter((card) => worthOf(mind, card) < 4.5);
  return cards.length > 0 ? { choice, cards } : null;
};

/** While he has HP to spare, and room for the cards or a Crossbow to shoot them with. */
export const selfInjury: Tactic = (mind, choice) => {
  const spare = mind.me.hp + mind.holds("peach") - (mind.me.identity === "lord" ? 4 : 3);
  const hasUse = mind.surplus() < 0 || mind.has("crossbow");
  return spare > 0 && mind.me.hp > 1 && hasUse ? { choice } : null;
};

/** It gives a card away, so not from a small hand with a Peach in it. */
export const deception: Tactic = (mind, choice) => {
  if (mind.holds("peach") * 3 > mind.me.hand.length) return null;
  return aimed({ choice }, (seat) => wishToHurt(mind, seat));
};

export const medicine: Tactic = (mind, choice) => {
  return aimed(paying(mind, choice), (seat) => wishToHeal(mind, seat));
};

export const marriage: Tactic = (mind, choice) => {
  const own = wishToHeal(mind, mind.seat) / 2;
  return aimed(paying(mind, choice, 12), (seat) => wishToHeal(mind, seat) + own);
};

/** Either man may lose the Duel, so its user had better be no friend. */
export const sowDiscord: Tactic = (mind, choice) => {
  const isAtRisk = (seat: Seat): boolean => mind.isFriend(seat) && mind.at(seat).hp < 4;
  if (choice.targets.fixed.some(isAtRisk)) return null;
  return aimed(paying(mind, choice, 7), (seat) => wishToHurt(mind, seat));
};
