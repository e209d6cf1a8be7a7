import type { Seat } from "../../../engine/contract.ts";
import type { CardId, CardName } from "./deck.ts";

/** Why someone is being asked. Everyone is told this. `cause` is a card's name or a skill's id. */
export type Question =
  | { readonly about: "general" | "play" }
  | { readonly about: "discard"; readonly count: number }
  /** Whether, and how, to use one's own skill or equipment. */
  | { readonly about: "skill"; readonly cause: string; readonly other: Seat | null }
  /** To use or play a card. `other` caused the demand; `target` is whom the card would be used on. */
  | {
      readonly about: "demand";
      readonly wanted: CardName;
      readonly cause: string;
      readonly other: Seat | null;
      readonly target: Seat | null;
    }
  /** `depth` Cancel Alls have been used so far: while it is odd, the trick stands cancelled. */
  | {
      readonly about: "cancel";
      readonly cause: CardName;
      readonly other: Seat | null;
      readonly target: Seat;
      readonly depth: number;
    }
  /** Which of `other`'s cards. */
  | { readonly about: "pick"; readonly cause: string; readonly other: Seat }
  /** A choice that a card or skill already under way leaves to this player. */
  | { readonly about: "settle"; readonly cause: string; readonly other: Seat | null };

export interface Among<Item> {
  readonly from: readonly Item[];
  readonly least: number;
  readonly most: number;
}

export interface Targets extends Among<Seat> {
  /** These are named first, in this order, and are not counted among the rest. */
  readonly fixed: readonly Seat[];
}

/** One way to answer. Any cards and any targets within its bounds will do. */
export interface Choice {
  /** A card's name, a skill's id, a general's, a suit, or a word such as `discard` or `hand`. */
  readonly as: string;
  /** The skill or equipment that converts or supplies the card. */
  readonly via: string | null;
  readonly cards: Among<CardId>;
  readonly targets: Targets;
}

export interface Chosen {
  readonly seat: Seat;
  readonly as: string;
  readonly via: string | null;
  readonly cards: readonly CardId[];
  readonly targets: readonly Seat[];
}

export const noCards: Among<CardId> = { from: [], least: 0, most: 0 };
export const noTargets: Targets = { from: [], least: 0, most: 0, fixed: [] };

export function cardsAmong(from: readonly CardId[], least = 1, most = least): Among<CardId> {
  return { from, least, most };
}

export function targetsAmong(from: readonly Seat[], least = 1, most = least): Targets {
  return { from, least, most, fixed: [] };
}

/** A list of this one choice, or an empty one if there are too few cards or targets for it. */
export function choice(
  as: string,
  cards: Among<CardId> = noCards,
  targets: Targets = noTargets,
  via: string | null = null,
): Choice[] {
  const possible = cards.from.length >= cards.least && targets.from.length >= targets.least;
  return possible ? [{ as, via, cards, targets }] : [];
}

function isAmong<Item>({ from, least, most }: Among<Item>, items: readonly Item[]): boolean {
  if (items.length < least || items.length > most) return false;
  return items.every((item, index) => from.includes(item) && items.indexOf(item) === index);
}

export function allows({ as, via, cards, targets }: Choice, chosen: Chosen): boolean {
  return (
    as === chosen.as &&
    via === chosen.via &&
    isAmong(cards, chosen.cards) &&
    targets.fixed.every((seat, index) => chosen.targets[index] === seat) &&
    isAmong(targets, chosen.targets.slice(targets.fixed.length))
  );
}

/** The choice taken with its first cards and targets, and as few as it allows. */
export function simplestAnswer(seat: Seat, { as, via, cards, targets }: Choice): Chosen {
  const seats = [...targets.fixed, ...targets.from.slice(0, targets.least)];
  return { seat, as, via, cards: cards.from.slice(0, cards.least), targets: seats };
}
