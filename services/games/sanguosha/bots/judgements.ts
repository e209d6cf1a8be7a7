import type { Seat } from "../../../engine/contract.ts";
import type { Choice } from "../rules/choice.ts";
import { type Card, type CardId, cardOf } from "../rules/deck.ts";
import type { BotContext, BotMove } from "./context.ts";
import { cheapestFirst, worthOf } from "./worth.ts";

/** Whether a judgement's card is what the one who judges hopes for. */
type Hope = (card: Card) => boolean;

const escapesLightning: Hope = ({ suit, rank }) => suit !== "spade" || rank < 2 || rank > 9;
const escapesIndulgence: Hope = ({ suit }) => suit === "heart";

/** The question does not name the judgement's cause, but the table shows it. */
function hopeOf({ knowledge: { phase, table, deeds } }: BotContext): Hope {
  const [trick] = table;
  if (phase === "start") return ({ colour }) => colour === "black";
  if (deeds.at(-1)?.what === "unyielding") return ({ suit }) => suit !== "heart";
  if (phase !== "judgement" || trick === undefined) return ({ colour }) => colour === "red";
  return cardOf(trick).name === "lightning" ? escapesLightning : escapesIndulgence;
}

export function meddle(bot: BotContext, choice: Choice, judged: Seat | null): BotMove | null {
  const shown = bot.knowledge.table.at(-1);
  const helps = bot.isFriend(judged);
  if (shown === undefined || !(helps || bot.isFoe(judged))) return null;
  const hope = hopeOf(bot);
  const suits = (card: CardId): boolean => hope(cardOf(card)) === helps;
  const [card] = cheapestFirst(bot, choice.cards.from.filter(suits));
  if (suits(shown) || card === undefined) return null;
  return hope === escapesLightning || worthOf(bot, card) < 7 ? { choice, cards: [card] } : null;
}

/** On top go the cards for its own judgements, then the two best, which it will draw. */
export function stargaze(bot: BotContext, choice: Choice): BotMove {
  let left = cheapestFirst(bot, choice.cards.from);
  if (choice.as === "bottom") return { choice, cards: left };
  const top: CardId[] = [];
  for (const { as } of bot.me.judgement.toReversed()) {
    const hope = as === "lightning" ? escapesLightning : escapesIndulgence;
    const card = left.find((each) => hope(cardOf(each)));
    if (card === undefined) return { choice, cards: top };
    top.push(card);
    left = left.filter((each) => each !== card);
  }
  const drawn = left.slice(-2).filter((card) => worthOf(bot, card) >= 3.5);
  return { choice, cards: [...top, ...drawn] };
}
