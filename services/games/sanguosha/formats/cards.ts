import { z } from "zod";
import { textLimits } from "../../../engine/text.ts";
import { wordsSchema } from "../../../engine/text-schema.ts";
import { fault } from "../../../exchange/fault.ts";
import { type CardId, type Colour, cardOf, deck } from "../rules/deck.ts";
import { rankMark, suitMarks } from "../words/names.ts";
import { cardWords, squashed, suitWords } from "./vocabulary.ts";

export const cardSchema = z
  .union([wordsSchema(textLimits.name * 2), z.int().min(1).max(deck.length)])
  .describe("Any of a suit or colour, a rank and a name, such as `♠7 slash`; or a card's id");
export const cardsSchema = z.array(cardSchema).max(deck.length);

/** A card as a file describes it, with every card of the deck that fits. */
export interface CardPattern {
  readonly given: string | number;
  readonly path: string;
  readonly fits: readonly CardId[];
}

const colourWords = new Map<string, Colour>([
  ["red", "red"],
  ["红色", "red"],
  ["红", "red"],
  ["black", "black"],
  ["黑色", "black"],
  ["黑", "black"],
]);

const suit = `(?<suit>${[...suitWords.keys(), ...colourWords.keys()].join("|")})`;
const rank = "(?<rank>1[0-3]|[1-9ajqk])";
const name = `(?<name>${[...cardWords.keys()].join("|")})`;
const spellings = [
  new RegExp(`^${suit}?${rank}?${name}?$`),
  new RegExp(`^${name}${suit}?${rank}?$`),
  new RegExp(`^${rank}(?:of)?${suit}${name}?$`),
];

function cardsLike(given: string, path: string): CardId[] {
  const text = squashed(given);
  const parts = spellings.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
  // Digits alone might be a rank or an id.
  if (!parts || /^\d*$/.test(text)) {
    const en = `“${given}” is not a card. Write it like “slash”, “♠7 slash” or “heart”.`;
    const zh = `无法识别“${given}”这张牌。可以写成“杀”“黑桃7杀”或“红桃”。`;
    throw fault(path, "unknown-card", en, zh);
  }
  const { suit, rank, name } = parts;
  return deck
    .filter(
      (card) => !suit || suitWords.get(suit) === card.suit || colourWords.get(suit) === card.colour,
    )
    .filter(
      (card) => !rank || Number(rank) === card.rank || rank.toUpperCase() === rankMark(card.rank),
    )
    .filter((card) => !name || cardWords.get(name) === card.name)
    .map(({ id }) => id);
}

export function parseCard(given: string | number, path: string): CardPattern {
  const fits = typeof given === "number" ? [given] : cardsLike(given, path);
  if (fits.length > 0) return { given, path, fits };
  throw fault(path, "no-such-card", `The deck has no “${given}”.`, `牌堆里没有“${given}”这张牌。`);
}

export function parseCards(
  given: readonly (string | number)[] | undefined,
  path: string,
): CardPattern[] {
  return (given ?? []).map((card, index) => parseCard(card, `${path}[${index}]`));
}

/** As `parseCard` reads it: `♠7 slash`. */
export function makeCard(id: CardId): string {
  const { suit, rank, name } = cardOf(id);
  return `${suitMarks[suit]}${rankMark(rank)} ${name}`;
}

/**
 * A different card of the pool for each that is wanted, as far as there are any. A loose description
 * gives up its card to a later one that has no other.
 */
export function allot(
  wanted: readonly CardPattern[],
  pool?: readonly CardId[],
): Map<CardPattern, CardId> {
  const takers = new Map<CardId, CardPattern>();
  const take = (taker: CardPattern, tried: Set<CardId>): boolean => {
    const open = taker.fits.filter((card) => !tried.has(card) && (pool?.includes(card) ?? true));
    for (const card of open) tried.add(card);
    const card =
      open.find((each) => !takers.has(each)) ??
      open.find((each) => take(takers.get(each) as CardPattern, tried));
    if (card !== undefined) takers.set(card, taker);
    return card !== undefined;
  };
  for (const each of wanted) take(each, new Set());
  return new Map([...takers].map(([card, taker]) => [taker, card]));
}
