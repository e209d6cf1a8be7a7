import type { Seat } from "../../../engine/contract.ts";
import type { Choice } from "../rules/choice.ts";
import { type Card, type CardId, cardOf } from "../rules/deck.ts";
import { inRange } from "../rules/distance.ts";
import { aimed, wishToHurt } from "./aim.ts";
import type { BotContext, BotMove } from "./context.ts";
import { cheapestFirst, paying, worthOf } from "./worth.ts";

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

function meddle(bot: BotContext, choice: Choice, judged: Seat | null): BotMove | null {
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

/** `other` is whom the skill is about. */
type Trigger = (bot: BotContext, choice: Choice, other: Seat | null) => BotMove | null;

const always: Trigger = (bot, choice) => paying(bot, choice);

const unlessFriend: Trigger = (bot, choice, other) => {
  return bot.isFriend(other) ? null : paying(bot, choice);
};

/** Two cards from foes beat two from the pile, and one does not. */
const raid: Trigger = (bot, choice) => {
  const move = aimed({ choice }, (seat) => wishToHurt(bot, seat));
  return move?.targets?.length === 2 ? move : null;
};

const bareChested: Trigger = (bot, choice) => {
  const canSlash = inRange(bot.knowledge, bot.seat).some((seat) => bot.isFoe(seat));
  return (canSlash && bot.holds("slash") > 0) || bot.holds("duel") > 0 ? { choice } : null;
};

const redirect: Trigger = (bot, choice) => {
  return aimed(paying(bot, choice, 8), (seat) => 0.5 + wishToHurt(bot, seat));
};

const stoneAxe: Trigger = (bot, choice, other) => {
  if (other === null || !bot.isFoe(other)) return null;
  return paying(bot, choice, bot.at(other).hp <= 1 ? 16 : 8);
};

/** It spares a friend, and strips a foe whom one wound would hardly trouble. */
const iceSword: Trigger = (bot, choice, other) => {
  if (other === null) return null;
  const { hp, equipment } = bot.at(other);
  return bot.isFriend(other) || (hp > 2 && equipment.length > 1) ? { choice } : null;
};

/** A skill that is not named here does its owner nothing but good. */
const triggers: Partial<Record<string, Trigger>> = {
  meddle,
  raid,
  redirect,
  "bare-chested": bareChested,
  "stone-axe": stoneAxe,
  "ice-sword": iceSword,
  payback: unlessFriend,
  unyielding: unlessFriend,
  "iron-cavalry": unlessFriend,
  "qilin-bow": unlessFriend,
};

export function invoke(
  bot: BotContext,
  choices: readonly Choice[],
  other: Seat | null,
): BotMove | null {
  for (const choice of choices) {
    const move = (triggers[choice.as] ?? always)(bot, choice, other);
    if (move) return move;
  }
  return null;
}
