import type { Seat } from "../../../engine/contract.ts";
import { hasDelayed } from "../packs/standard/cards/delayed.ts";
import { equippedIn } from "../packs/standard/cards/equipment.ts";
import { ruleOf } from "../packs/standard/cards/index.ts";
import type { Choice } from "../rules/choice.ts";
import { type CardName, cardOf } from "../rules/deck.ts";
import { distancesFrom } from "../rules/distance.ts";
import { aimed, wishToHeal, wishToHurt, wishToSlash } from "./aim.ts";
import type { BotContext, BotMove, Tactic } from "./context.ts";
import { paying, worthOfName } from "./worth.ts";

/** The card itself, or one that is not worth much more. What it would discard anyway is free. */
function spending(bot: BotContext, choice: Choice): BotMove | null {
  if (choice.via === null) return paying(bot, choice);
  return paying(bot, choice, worthOfName(choice.as as CardName) + (bot.surplus() > 0 ? 3 : 1));
}

function sumOver(seats: readonly Seat[], score: (seat: Seat) => number): number {
  return seats.reduce((sum, seat) => sum + score(seat), 0);
}

export const always: Tactic = (bot, choice) => paying(bot, choice);

/** A scratch is not worth the Peach that a friend at death's door may need. */
export const peach: Tactic = (bot, choice) => {
  const isNeedier = (seat: Seat): boolean => bot.at(seat).hp === 1 && bot.isFriend(seat);
  const keeps = bot.me.hp > 2 && bot.surplus() <= 0 && bot.others().some(isNeedier);
  return keeps ? null : paying(bot, choice);
};

export const slash: Tactic = (bot, choice) => {
  // A red Slash gets past the Renwang Shield, so the colours are tried in turn.
  for (const colour of choice.cards.least === 1 ? ["black", "red"] : [null]) {
    const from = choice.cards.from.filter((card) => !colour || cardOf(card).colour === colour);
    if (from.length < choice.cards.least) continue;
    const paid = spending(bot, { ...choice, cards: { ...choice.cards, from } });
    const move = aimed(paid, (seat) => wishToSlash(bot, seat, paid?.cards ?? []));
    if (move) return move;
  }
  return null;
};

export const duel: Tactic = (bot, choice) => {
  return aimed(spending(bot, choice), (seat) => {
    const theirs = (bot.at(seat).hand.length / 4) * (bot.has("unmatched") ? 0.5 : 1);
    const edge = bot.holds("slash") + (bot.me.hp > 2 ? 1 : 0.4) - theirs;
    return edge > 0 ? wishToHurt(bot, seat) : 0;
  });
};

/** Sabotage and Stealing: they strip a foe, or free a friend from Indulging in Pleasure. */
export const plunder: Tactic = (bot, choice) => {
  return aimed(spending(bot, choice), (seat) => {
    const { hand, equipment } = bot.at(seat);
    if (bot.isFriend(seat)) return hasDelayed(bot.knowledge, seat, "indulgence") ? 3 : 0;
    if (hand.length + equipment.length === 0) return 0;
    return wishToHurt(bot, seat) * (equipment.length > 0 ? 1.2 : 1);
  });
};

export const indulgence: Tactic = (bot, choice) => {
  return aimed(spending(bot, choice), (seat) => {
    const { hand, hp } = bot.at(seat);
    return -bot.attitudeTo(seat) * Math.max(1, 3 + hand.length - hp);
  });
};

/** Either a foe loses his weapon, or another foe is Slashed. */
export const borrowedWeapon: Tactic = (bot, choice) => {
  if (choice.targets.fixed.some((seat) => bot.isFriend(seat))) return null;
  return aimed(paying(bot, choice), (seat) => wishToHurt(bot, seat));
};

export const areaAttack: Tactic = (bot, choice) => {
  const risksLord = bot.others().some((seat) => {
    const { identity, hp } = bot.at(seat);
    return identity === "lord" && hp === 1 && bot.isFriend(seat);
  });
  const gain = sumOver(bot.others(), (seat) => wishToHurt(bot, seat));
  return gain > 0 && !risksLord ? paying(bot, choice) : null;
};

export const peachGarden: Tactic = (bot, choice) => {
  const gain = sumOver([bot.seat, ...bot.others()], (seat) => wishToHeal(bot, seat));
  return gain > 0 ? paying(bot, choice) : null;
};

/** Its user picks first, which is worth a card to one foe more. */
export const harvest: Tactic = (bot, choice) => {
  const gain = sumOver(bot.others(), (seat) => bot.attitudeTo(seat));
  return gain > -1.7 ? paying(bot, choice) : null;
};

/** For one who can steer it, or whose foes far outnumber his friends. */
export const lightning: Tactic = (bot, choice) => {
  const risk = sumOver([bot.seat, ...bot.others()], (seat) => bot.attitudeTo(seat));
  const steers = bot.has("meddle") || bot.has("stargaze");
  return steers || (risk < -0.5 && bot.me.identity === "outlaw") ? paying(bot, choice) : null;
};

/** A weapon is as good as the best target that it reaches, and then as its own effect. */
function meritOf(bot: BotContext, name: CardName): number {
  const range = ruleOf(name).ability?.range;
  if (range === undefined) return worthOfName(name);
  const reached = distancesFrom(bot.knowledge, bot.seat).filter(([, steps]) => steps <= range);
  const wish = Math.max(0, ...reached.map(([seat]) => wishToHurt(bot, seat)));
  const blows = name === "crossbow" ? Math.max(1, bot.holds("slash")) : 1;
  return 2 * wish * blows + worthOfName(name) + range / 4;
}

/** It fills an empty slot, and replaces a piece only with a better one, or to draw for it. */
export function equip(bot: BotContext, choice: Choice): BotMove | null {
  const name = choice.as as CardName;
  const [worn] = equippedIn(bot.knowledge, bot.seat, ruleOf(name).slot);
  const isGain =
    worn === undefined ||
    bot.has("warrior-lady") ||
    meritOf(bot, name) > meritOf(bot, cardOf(worn).name);
  return isGain ? paying(bot, choice) : null;
}
