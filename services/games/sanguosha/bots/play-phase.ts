import type { Seat } from "../../../engine/contract.ts";
import { ruleOf } from "../packs/standard/cards/index.ts";
import type { Choice } from "../rules/choice.ts";
import { cardNames } from "../rules/deck.ts";
import { aimed, wishToHeal, wishToHurt } from "./aim.ts";
import * as cards from "./card-tactics.ts";
import type { BotContext, BotMove, Tactic } from "./context.ts";
import { cheapestFirst, paying, worthOf } from "./worth.ts";

/** Two cards for the heal, or what would be discarded anyway; and once a turn is enough. */
const benevolence: Tactic = (bot, choice) => {
  const { me, knowledge } = bot;
  const count = Math.max(bot.surplus(), me.hp < me.maxHp ? 2 : 0);
  const hasGiven = knowledge.deeds.at(-1)?.what === "benevolence";
  if (hasGiven || count < 1 || count > me.hand.length) return null;
  const cards = cheapestFirst(bot, me.hand).slice(0, count);
  const need = me.hp <= 2 && me.hp < me.maxHp ? 0.7 : 0;
  return aimed({ choice, cards }, (seat) => bot.attitudeTo(seat) + need);
};

const balance: Tactic = (bot, choice) => {
  const cards = choice.cards.from.filter((card) => worthOf(bot, card) < 4.5);
  return cards.length > 0 ? { choice, cards } : null;
};

/** While he has HP to spare, and room for the cards or a Crossbow to shoot them with. */
const selfInjury: Tactic = (bot, choice) => {
  const spare = bot.me.hp + bot.holds("peach") - (bot.me.identity === "lord" ? 4 : 3);
  const hasUse = bot.surplus() < 0 || bot.has("crossbow");
  return spare > 0 && bot.me.hp > 1 && hasUse ? { choice } : null;
};

/** It gives a card away, so not from a small hand with a Peach in it. */
const deception: Tactic = (bot, choice) => {
  if (bot.holds("peach") * 3 > bot.me.hand.length) return null;
  return aimed({ choice }, (seat) => wishToHurt(bot, seat));
};

const medicine: Tactic = (bot, choice) => {
  return aimed(paying(bot, choice), (seat) => wishToHeal(bot, seat));
};

const marriage: Tactic = (bot, choice) => {
  const own = wishToHeal(bot, bot.seat) / 2;
  return aimed(paying(bot, choice, 12), (seat) => wishToHeal(bot, seat) + own);
};

/** Either man may lose the Duel, so its user had better be no friend. */
const sowDiscord: Tactic = (bot, choice) => {
  const isAtRisk = (seat: Seat): boolean => bot.isFriend(seat) && bot.at(seat).hp < 4;
  if (choice.targets.fixed.some(isAtRisk)) return null;
  return aimed(paying(bot, choice, 7), (seat) => wishToHurt(bot, seat));
};

/**
 * A turn, in order: gain cards, arm, strip the foes, strike, and make use of what is left. After
 * each move the bot starts from the top again.
 */
const routine: readonly (readonly [as: string, tactic: Tactic])[] = [
  ["something-from-nothing", cards.always],
  ["peach", cards.peach],
  ["medicine", medicine],
  ["harvest", cards.harvest],
  ["equipment", cards.equip],
  ["stealing", cards.plunder],
  ["indulgence", cards.indulgence],
  ["sabotage", cards.plunder],
  ["borrowed-weapon", cards.borrowedWeapon],
  ["peach-garden", cards.peachGarden],
  ["south-invasion", cards.areaAttack],
  ["arrow-rain", cards.areaAttack],
  ["sow-discord", sowDiscord],
  ["duel", cards.duel],
  ["slash", cards.slash],
  ["deception", deception],
  ["marriage", marriage],
  ["lightning", cards.lightning],
  ["balance", balance],
  ["self-injury", selfInjury],
  ["benevolence", benevolence],
];

function kindOf({ as }: Choice): string {
  const name = cardNames.find((each) => each === as);
  return name && ruleOf(name).slot ? "equipment" : as;
}

/** Null ends the phase. */
export function play(bot: BotContext, choices: readonly Choice[]): BotMove | null {
  const kinds = choices.map(kindOf);
  for (const [kind, tactic] of routine) {
    if (!kinds.includes(kind)) continue;
    for (const choice of choices.filter((_, index) => kinds[index] === kind)) {
      const move = tactic(bot, choice);
      if (move) return move;
    }
  }
  return null;
}
