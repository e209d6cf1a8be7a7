import type { Seat } from "../../../engine/contract.ts";
import { drawOne } from "../../../engine/dice.ts";
import type { Choice } from "../rules/choice.ts";
import { type CardId, cardOf } from "../rules/deck.ts";
import { aimed } from "./aim.ts";
import { stargaze } from "./judgements.ts";
import { best, type Mind, type Move } from "./mind.ts";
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
export function pickGeneral(mind: Mind, choices: readonly Choice[]): Move | null {
  const lordly = mind.me.identity === "lord" ? ["cao-cao", "liu-bei", "sun-quan"] : [];
  const choice = best(choices, ({ as }) => {
    const likings = [favourites, lordly].filter((liked) => liked.includes(as)).length;
    return 1 + mind.dice(10) + 4 * likings;
  });
  return choice && { choice };
}

/** A blind card from a hand is worth about this much. */
const unseenWorth = 4.2;

/** From a foe, his best card; from a friend, a delayed trick, or else his worst. */
export function pickCard(mind: Mind, choices: readonly Choice[], owner: Seat): Move | null {
  const { judgement, hand, hp } = mind.at(owner);
  const lossOf = (card: CardId | undefined): number => {
    if (card === undefined) return unseenWorth + Number(hand.length <= 2 && hp <= 2);
    const delayed = judgement.find((each) => each.card === card);
    if (delayed) return delayed.as === "indulgence" ? -8 : -2;
    return worthOfName(cardOf(card).name) + 1;
  };
  const moves = choices.flatMap((choice): Move[] => {
    if (choice.as === "hand") return [{ choice }];
    return choice.cards.from.map((card) => ({ choice, cards: [card] }));
  });
  const spite = mind.isFriend(owner) ? -1 : 1;
  return best(moves, ({ cards }) => 20 + spite * lossOf(cards?.[0]));
}

/** Guo Jia keeps what he has room for, and passes the rest to a friend. */
function bequeath(mind: Mind, choice: Choice): Move | null {
  if (mind.surplus() <= 0) return null;
  const cards = cheapestFirst(mind, choice.cards.from).slice(0, 1);
  return aimed({ choice, cards }, (seat) => (mind.isFriend(seat) ? mind.regardFor(seat) : 0));
}

/** The choices that a card or skill under way leaves to it. */
export function settle(mind: Mind, cause: string, choices: readonly Choice[]): Move | null {
  const choice = drawOne(choices, mind.dice);
  if (!choice) return null;
  switch (cause) {
    case "stargaze":
      return stargaze(mind, choice);
    case "legacy":
      return bequeath(mind, choice);
    case "harvest": {
      const card = best(choice.cards.from, (each) => worthOf(mind, each));
      return card === null ? null : { choice, cards: [card] };
    }
    case "twin-swords":
      return paying(mind, choice, 4);
    case "unyielding":
      return paying(mind, choice, mind.me.hp <= 1 ? Infinity : 9);
    default:
      return paying(mind, choice);
  }
}
