export const suits = ["spade", "heart", "club", "diamond"] as const;
export type Suit = (typeof suits)[number];
export type Colour = "red" | "black";

/** The ranks printed in each suit. A card's id is its place in this list, so add only at the end. */
const printings = {
  slash: {
    spade: [7, 8, 8, 9, 9, 10, 10],
    club: [2, 3, 4, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11],
    heart: [10, 10, 11],
    diamond: [6, 7, 8, 9, 10, 13],
  },
  dodge: { heart: [2, 2, 13], diamond: [2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11] },
  peach: { heart: [3, 4, 6, 7, 8, 9, 12], diamond: [12] },
  sabotage: { spade: [3, 4, 12], club: [3, 4], heart: [12] },
  stealing: { spade: [3, 4, 11], diamond: [3, 4] },
  duel: { spade: [1], club: [1], diamond: [1] },
  "borrowed-weapon": { club: [12, 13] },
  "something-from-nothing": { heart: [7, 8, 9, 11] },
  "cancel-all": { spade: [11], club: [12, 13], diamond: [12] },
  "south-invasion": { spade: [7, 13], club: [7] },
  "arrow-rain": { heart: [1] },
  "peach-garden": { heart: [1] },
  harvest: { heart: [3, 4] },
  lightning: { spade: [1], heart: [12] },
  indulgence: { spade: [6], club: [6], heart: [6] },
  crossbow: { club: [1], diamond: [1] },
  "blue-steel-sword": { spade: [6] },
  "ice-sword": { spade: [2] },
  "twin-swords": { spade: [2] },
  "crescent-blade": { spade: [5] },
  "serpent-spear": { spade: [12] },
  "stone-axe": { diamond: [5] },
  "sky-halberd": { diamond: [12] },
  "qilin-bow": { heart: [5] },
  "eight-trigrams": { spade: [2], club: [2] },
  "renwang-shield": { club: [2] },
  dilu: { club: [5] },
  jueying: { spade: [5] },
  "zhuahuang-feidian": { heart: [13] },
  "red-hare": { heart: [5] },
  dayuan: { spade: [13] },
  zixing: { diamond: [13] },
} satisfies Record<string, Partial<Record<Suit, number[]>>>;

export type CardName = keyof typeof printings;
export const cardNames = Object.keys(printings) as CardName[];

/** From 1 to 108. */
export type CardId = number;

/** Stands in for a card that the viewer cannot see. */
export const faceDown: CardId = 0;

export interface Card {
  readonly id: CardId;
  readonly name: CardName;
  readonly suit: Suit;
  readonly colour: Colour;
  /** From 1 (A) to 13 (K). */
  readonly rank: number;
}

function printed(name: CardName): Omit<Card, "id">[] {
  return Object.entries(printings[name]).flatMap(([key, ranks]) => {
    const suit = key as Suit;
    const colour = suit === "heart" || suit === "diamond" ? "red" : "black";
    return ranks.map((rank) => ({ name, suit, colour, rank }) as const);
  });
}

export const deck: readonly Card[] = cardNames
  .flatMap(printed)
  .map((card, index) => ({ id: index + 1, ...card }));

export function cardOf(id: CardId): Card {
  const card = deck[id - 1];
  if (!card) throw new Error(`There is no card ${id}.`);
  return card;
}
