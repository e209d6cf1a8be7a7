import type { Seat } from "../../../engine/contract.ts";
import { drawOne } from "../../../engine/dice.ts";
import type { Choice } from "../rules/choice.ts";
import { type CardId, cardOf } from "../rules/deck.ts";
import { aimed } from "./aim.ts";
import { type BotContext, type BotMove, best } from "./context.ts";
import { stargaze } from "./skills.ts";
import { cheapestFirst, paying, worthOf, worthOfName } from "./worth.ts";

/** Their skills bring cards or healing, which take no cunning to use well. */
const favourites: readonly string[] = [
  "sun-quan",
  "hua-tuo",
  "zhang-liao",
  "diao-chan",
  "sun-shangxiang",
  "zhen-ji",
  "guo-jia",
  "zhou-yu",
];

/** With some chance in it, so that every general is seen. A Lord likes one with a Lord skill. */
export function pickGeneral(bot: BotContext, choices: readonly Choice[]): BotMove | null {
  const lordly = bot.me.identity === "lord" ? ["cao-cao", "liu-bei", "sun-quan"] : [];
  const choice = best(choices, ({ as }) => {
    const likings = [favourites, lordly].filter((liked) => liked.includes(as)).length;
    return 1 + bot.dice(10) + 4 * likings;
  });
  return choice && { choice };
}

/** A blind card from a hand is worth about this much. */
const unseenWorth = 4.2;

/** From a foe, his best card; from a friend, a delayed trick, or else his worst. */
export function pickCard(bot: BotContext, choices: readonly Choice[], owner: Seat): BotMove | null {
  const { judgement, hand, hp } = bot.at(owner);
  const lossOf = (card: CardId | undefined): number => {
    if (card === undefined) return unseenWorth + Number(hand.length <= 2 && hp <= 2);
    const delayed = judgement.find((each) => each.card === card);
    if (delayed) return delayed.as === "indulgence" ? -8 : -2;
    return worthOfName(cardOf(card).name) + 1;
  };
  const moves = choices.flatMap((choice): BotMove[] => {
    if (choice.as === "hand") return [{ choice }];
    return choice.cards.from.map((card) => ({ choice, cards: [card] }));
  });
  const spite = bot.isFriend(owner) ? -1 : 1;
  return best(moves, ({ cards }) => 20 + spite * lossOf(cards?.[0]));
}

/** Guo Jia keeps what he has room for, and passes the rest to a friend. */
function bequeath(bot: BotContext, choice: Choice): BotMove | null {
  if (bot.surplus() <= 0) return null;
  const cards = cheapestFirst(bot, choice.cards.from).slice(0, 1);
  return aimed({ choice, cards }, (seat) => (bot.isFriend(seat) ? bot.attitudeTo(seat) : 0));
}

/** The choices that a card or skill under way leaves to it. */
export function settle(bot: BotContext, cause: string, choices: readonly Choice[]): BotMove | null {
  const choice = drawOne(choices, bot.dice);
  if (!choice) return null;
  switch (cause) {
    case "stargaze":
      return stargaze(bot, choice);
    case "legacy":
      return bequeath(bot, choice);
    case "harvest": {
      const card = best(choice.cards.from, (each) => worthOf(bot, each));
      return card === null ? null : { choice, cards: [card] };
    }
    case "twin-swords":
      return paying(bot, choice, 4);
    case "unyielding":
      return paying(bot, choice, bot.me.hp <= 1 ? Infinity : 9);
    default:
      return paying(bot, choice);
  }
}
