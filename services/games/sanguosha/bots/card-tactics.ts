import type { Seat } from "../../../engine/contract.ts";
import { awaits } from "../packs/standard/cards/delayed.ts";
import type { Choice } from "../rules/choice.ts";
import { type CardName, cardOf } from "../rules/deck.ts";
import { aimed, wishToHeal, wishToHurt, wishToSlash } from "./aim.ts";
import type { Mind, Move, Tactic } from "./mind.ts";
import { paying, worthOfName } from "./worth.ts";

/** The card itself, or one that is not worth much more. What it would discard anyway is free. */
function spending(mind: Mind, choice: Choice): Move | null {
  if (choice.via === null) return paying(mind, choice);
  return paying(mind, choice, worthOfName(choice.as as CardName) + (mind.surplus() > 0 ? 3 : 1));
}

function sumOver(seats: readonly Seat[], score: (seat: Seat) => number): number {
  return seats.reduce((sum, seat) => sum + score(seat), 0);
}

export const always: Tactic = (mind, choice) => paying(mind, choice);

/** A scratch is not worth the Peach that a friend at death's door may need. */
export const peach: Tactic = (mind, choice) => {
  const isNeedier = (seat: Seat): boolean => mind.at(seat).hp === 1 && mind.isFriend(seat);
  const keeps = mind.me.hp > 2 && mind.surplus() <= 0 && mind.others().some(isNeedier);
  return keeps ? null : paying(mind, choice);
};

export const slash: Tactic = (mind, choice) => {
  // A red Slash gets past the Renwang Shield, so the colours are tried in turn.
  for (const colour of choice.cards.least === 1 ? ["black", "red"] : [null]) {
    const from = choice.cards.from.filter((card) => !colour || cardOf(card).colour === colour);
    if (from.length < choice.cards.least) continue;
    const paid = spending(mind, { ...choice, cards: { ...choice.cards, from } });
    const move = aimed(paid, (seat) => wishToSlash(mind, seat, paid?.cards ?? []));
    if (move) return move;
  }
  return null;
};

export const duel: Tactic = (mind, choice) => {
  return aimed(spending(mind, choice), (seat) => {
    const theirs = (mind.at(seat).hand.length / 4) * (mind.has("unmatched") ? 0.5 : 1);
    const edge = mind.holds("slash") + (mind.me.hp > 2 ? 1 : 0.4) - theirs;
    return edge > 0 ? wishToHurt(mind, seat) : 0;
  });
};

/** Sabotage and Stealing: they strip a foe, or free a friend from Indulging in Pleasure. */
export const plunder: Tactic = (mind, choice) => {
  return aimed(spending(mind, choice), (seat) => {
    const { hand, equipment } = mind.at(seat);
    if (mind.isFriend(seat)) return awaits(mind.knowledge, seat, "indulgence") ? 3 : 0;
    if (hand.length + equipment.length === 0) return 0;
    return wishToHurt(mind, seat) * (equipment.length > 0 ? 1.2 : 1);
  });
};

export const indulgence: Tactic = (mind, choice) => {
  return aimed(spending(mind, choice), (seat) => {
    const { hand, hp } = mind.at(seat);
    return -mind.regardFor(seat) * Math.max(1, 3 + hand.length - hp);
  });
};

/** Either a foe loses his weapon, or another foe is Slashed. */
export const borrowedWeapon: Tactic = (mind, choice) => {
  if (choice.targets.fixed.some((seat) => mind.isFriend(seat))) return null;
  return aimed(paying(mind, choice), (seat) => wishToHurt(mind, seat));
};

export const onslaught: Tactic = (mind, choice) => {
  const risksLord = mind.others().some((seat) => {
    const { identity, hp } = mind.at(seat);
    return identity === "lord" && hp === 1 && mind.isFriend(seat);
  });
  const gain = sumOver(mind.others(), (seat) => wishToHurt(mind, seat));
  return gain > 0 && !risksLord ? paying(mind, choice) : null;
};

export const peachGarden: Tactic = (mind, choice) => {
  const gain = sumOver([mind.seat, ...mind.others()], (seat) => wishToHeal(mind, seat));
  return gain > 0 ? paying(mind, choice) : null;
};

/** Its user picks first, which is worth a card to one foe more. */
export const harvest: Tactic = (mind, choice) => {
  const gain = sumOver(mind.others(), (seat) => mind.regardFor(seat));
  return gain > -1.7 ? paying(mind, choice) : null;
};

/** For one who can steer it, or whose foes far outnumber his friends. */
export const lightning: Tactic = (mind, choice) => {
  const risk = sumOver([mind.seat, ...mind.others()], (seat) => mind.regardFor(seat));
  const steers = mind.has("meddle") || mind.has("stargaze");
  return steers || (risk < -0.5 && mind.me.identity === "outlaw") ? paying(mind, choice) : null;
};
