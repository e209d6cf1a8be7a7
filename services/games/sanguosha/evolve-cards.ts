import { type CardId, cardOf, faceDown } from "./deck.ts";
import type { FactOf, Place } from "./facts.ts";
import { playerAt, withPlayer } from "./seats.ts";
import type { State } from "./state.ts";

/** When a card leaves a hand unseen, nobody can be sure any more of those seen to enter it. */
function handLess(hand: readonly CardId[], cards: readonly CardId[]): CardId[] {
  if (cards[0] === faceDown) return hand.slice(cards.length).fill(faceDown);
  const left = hand.slice();
  for (const card of cards) left.splice(left.indexOf(left.includes(card) ? card : faceDown), 1);
  return left;
}

function takenFrom(state: State, place: Place, cards: readonly CardId[]): State {
  const stays = (card: CardId): boolean => !cards.includes(card);
  switch (place.zone) {
    case "pile":
      return { ...state, pile: state.pile.slice(cards.length) };
    case "discard":
      return { ...state, discard: state.discard.filter(stays) };
    case "table":
      return { ...state, table: state.table.filter(stays) };
  }
  const { hand, equipment, judgement } = playerAt(state, place.seat);
  switch (place.zone) {
    case "hand":
      return withPlayer(state, place.seat, { hand: handLess(hand, cards) });
    case "equipment":
      return withPlayer(state, place.seat, { equipment: equipment.filter(stays) });
    case "judgement":
      return withPlayer(state, place.seat, {
        judgement: judgement.filter(({ card }) => stays(card)),
      });
  }
}

function addedTo(state: State, { to, cards, as }: FactOf<"moved">): State {
  switch (to.zone) {
    case "pile":
      return { ...state, pile: cards.concat(state.pile) };
    case "discard":
      return { ...state, discard: state.discard.concat(cards) };
    case "table":
      return { ...state, table: state.table.concat(cards) };
  }
  const { hand, equipment, judgement } = playerAt(state, to.seat);
  switch (to.zone) {
    case "hand":
      return withPlayer(state, to.seat, { hand: hand.concat(cards) });
    case "equipment":
      return withPlayer(state, to.seat, { equipment: equipment.concat(cards) });
    case "judgement": {
      const placed = cards.map((card) => ({ card, as: as ?? cardOf(card).name }));
      return withPlayer(state, to.seat, { judgement: judgement.concat(placed) });
    }
  }
}

export function moved(state: State, fact: FactOf<"moved">): State {
  return addedTo(takenFrom(state, fact.from, fact.cards), fact);
}
