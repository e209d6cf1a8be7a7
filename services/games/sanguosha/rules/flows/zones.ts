import type { Seat } from "../../../../engine/contract.ts";
import { drawOne, shuffle } from "../../../../engine/dice.ts";
import { abilitiesOf } from "../abilities.ts";
import { cardsAmong, choice } from "../choice.ts";
import type { CardId } from "../deck.ts";
import type { CardPlace, MoveReason } from "../facts.ts";
import { endAs } from "../result/verdict.ts";
import { handOf, isAlive, playerAt } from "../seats.ts";
import { insist } from "./asking.ts";
import type { Flow, Play } from "./play.ts";

export const pile: CardPlace = { zone: "pile" };
export const table: CardPlace = { zone: "table" };
export const discards: CardPlace = { zone: "discard" };

export function handAt(seat: Seat): CardPlace {
  return { zone: "hand", seat };
}

/** Moves cards, and triggers nothing. */
export function moveCards(
  play: Play,
  cards: readonly CardId[],
  from: CardPlace,
  to: CardPlace,
  why: MoveReason,
): void {
  if (cards.length > 0) play.add({ type: "moved", cards, from, to, why });
}

/** The top cards of the pile, left there. If a reshuffle cannot provide them, it is a draw. */
export function* topCards(play: Play, count: number): Flow<CardId[]> {
  const { pile: cards, discard, reshuffles, options } = play.state;
  if (cards.length >= count) return cards.slice(0, count);
  const tooFew = cards.length + discard.length < count;
  if (tooFew || reshuffles === options.reshuffles) yield* endAs(play, "draw");
  play.add({ type: "reshuffled", cards: play.chance((dice) => shuffle(discard, dice)) });
  return play.state.pile.slice(0, count);
}

export function* draw(play: Play, seat: Seat, count: number): Flow<CardId[]> {
  if (!isAlive(play.state, seat)) return [];
  const cards = yield* topCards(play, count);
  moveCards(play, cards, pile, handAt(seat), "draw");
  return cards;
}

export function* reveal(play: Play, count: number): Flow<CardId[]> {
  const cards = yield* topCards(play, count);
  moveCards(play, cards, pile, table, "reveal");
  return cards;
}

export function stillOnTable({ state }: Play, cards: readonly CardId[]): CardId[] {
  return cards.filter((card) => state.table.includes(card));
}

/** Discards those of these cards that nobody has gained. */
export function clearTable(play: Play, cards: readonly CardId[]): void {
  moveCards(play, stillOnTable(play, cards), table, discards, "clear");
}

export function* afterUnequipping(play: Play, seat: Seat): Flow {
  for (const ability of abilitiesOf(play.state, seat)) {
    if (ability.onUnequipped) yield* ability.onUnequipped(play, seat);
  }
}

/** Moves those of these cards that the seat has, and lets its skills react to the loss. */
export function* lose(
  play: Play,
  seat: Seat,
  cards: readonly CardId[],
  to: CardPlace,
  why: MoveReason,
): Flow {
  const { hand, equipment, judgement } = playerAt(play.state, seat);
  const held = cards.filter((card) => hand.includes(card));
  const worn = cards.filter((card) => equipment.includes(card));
  const pending = cards.filter((card) => judgement.some((delayed) => delayed.card === card));
  moveCards(play, held, handAt(seat), to, why);
  moveCards(play, worn, { zone: "equipment", seat }, to, why);
  moveCards(play, pending, { zone: "judgement", seat }, to, why);
  if (held.length > 0 && held.length === hand.length) {
    for (const ability of abilitiesOf(play.state, seat)) {
      if (ability.onLastCard) yield* ability.onLastCard(play, seat);
    }
  }
  for (const _ of worn) yield* afterUnequipping(play, seat);
}

export function discard(play: Play, seat: Seat, cards: readonly CardId[]): Flow {
  return lose(play, seat, cards, discards, "discard");
}

/** A list of one card from the seat's hand, picked at random; or of none. */
export function blindCard(play: Play, seat: Seat): CardId[] {
  const card = play.chance((dice) => drawOne(handOf(play.state, seat), dice));
  return card === undefined ? [] : [card];
}

/** A list of one of the owner's cards: one that lies open, or a blind one from the hand. */
export function* pickCard(
  play: Play,
  picker: Seat,
  owner: Seat,
  cause: string,
  { alsoJudgement = false } = {},
): Flow<readonly CardId[]> {
  const { hand, equipment, judgement } = playerAt(play.state, owner);
  const open = alsoJudgement ? [...equipment, ...judgement.map(({ card }) => card)] : equipment;
  if (open.length === 0) return blindCard(play, owner);
  if (hand.length === 0 && open.length === 1) return open;
  const choices = [...(hand.length > 0 ? choice("hand") : []), ...choice("card", cardsAmong(open))];
  const chosen = yield* insist(picker, { about: "pick", cause, other: owner }, choices);
  return chosen.as === "hand" ? blindCard(play, owner) : chosen.cards;
}
