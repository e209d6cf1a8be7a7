import { ruleOf } from "../packs/standard/cards/index.ts";
import type { Among, Choice } from "../rules/choice.ts";
import { type CardId, type CardName, cardOf } from "../rules/deck.ts";
import type { BotContext, BotMove } from "./context.ts";

/** From 0 to 10: how much a card is worth having. */
const worths: Partial<Record<CardName, number>> = {
  peach: 9,
  "something-from-nothing": 7,
  dodge: 6,
  "eight-trigrams": 6,
  "renwang-shield": 6,
  "cancel-all": 5.5,
  stealing: 5.5,
  indulgence: 5.5,
  sabotage: 4.5,
  "stone-axe": 4.5,
  dilu: 4.5,
  jueying: 4.5,
  "zhuahuang-feidian": 4.5,
  slash: 4,
  duel: 4,
  "south-invasion": 4,
  "arrow-rain": 4,
  "borrowed-weapon": 2,
  "peach-garden": 2,
  harvest: 2,
  lightning: 0.5,
};

/** Weapons and offensive mounts. */
const usualWorth = 3.5;

export function worthOfName(name: CardName): number {
  return worths[name] ?? usualWorth;
}

/** To this bot. Each further copy in its hand is worth less, and so is a piece it has no room for. */
export function worthOf({ me }: BotContext, card: CardId): number {
  const { name } = cardOf(card);
  const worth = worthOfName(name);
  if (me.equipment.includes(card)) return worth + 1;
  const { slot } = ruleOf(name);
  if (slot && me.equipment.some((worn) => ruleOf(cardOf(worn).name).slot === slot)) return 1.5;
  const copies = me.hand.filter((other) => other < card && cardOf(other).name === name).length;
  return name === "peach" ? worth : worth * 0.7 ** copies;
}

export function cheapestFirst(bot: BotContext, cards: readonly CardId[]): CardId[] {
  const priced = cards.map((card) => ({ card, worth: worthOf(bot, card) }));
  return priced.sort((one, other) => one.worth - other.worth).map(({ card }) => card);
}

function cheapest(bot: BotContext, { from, least }: Among<CardId>): readonly CardId[] {
  return from.length === least ? from : cheapestFirst(bot, from).slice(0, least);
}

function costOf(bot: BotContext, cards: readonly CardId[]): number {
  return cards.reduce((sum, card) => sum + worthOf(bot, card), 0);
}

/** The choice, paid with the cards that it will miss least. Null if even they are too dear. */
export function paying(bot: BotContext, choice: Choice, most = Infinity): BotMove | null {
  const cards = cheapest(bot, choice.cards);
  return costOf(bot, cards) <= most ? { choice, cards } : null;
}

/** Of several ways to do one thing, the cheapest. */
export function cheapestWay(
  bot: BotContext,
  choices: readonly Choice[],
  most = Infinity,
): BotMove | null {
  const moves = choices.flatMap((choice) => paying(bot, choice, most) ?? []);
  const cost = ({ cards = [] }: BotMove): number => costOf(bot, cards);
  return moves.sort((one, other) => cost(one) - cost(other))[0] ?? null;
}
