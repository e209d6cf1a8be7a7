import { type CardId, cardOf, faceDown } from "./deck.ts";
import { draftPlayer, type Mutable } from "./draft.ts";
import type { FactOf } from "./facts.ts";
import type { State } from "./state.ts";

/** When a card leaves a hand unseen, nobody can be sure any more of those seen to enter it. */
function handLess(hand: readonly CardId[], cards: readonly CardId[]): CardId[] {
  if (cards[0] === faceDown) return hand.slice(cards.length).fill(faceDown);
  const left = hand.slice();
  for (const card of cards) left.splice(left.indexOf(left.includes(card) ? card : faceDown), 1);
  return left;
}

function take(draft: Mutable<State>, { from, cards }: FactOf<"moved">): void {
  const stays = (card: CardId): boolean => !cards.includes(card);
  if ("seat" in from) {
    const player = draftPlayer(draft, from.seat);
    if (from.zone === "hand") player.hand = handLess(player.hand, cards);
    else if (from.zone === "equipment") player.equipment = player.equipment.filter(stays);
    else player.judgement = player.judgement.filter(({ card }) => stays(card));
  } else if (from.zone === "pile") draft.pile = draft.pile.slice(cards.length);
  else if (from.zone === "table") draft.table = draft.table.filter(stays);
  else draft.discard = draft.discard.filter(stays);
}

function put(draft: Mutable<State>, { to, cards, as }: FactOf<"moved">): void {
  if ("seat" in to) {
    const player = draftPlayer(draft, to.seat);
    if (to.zone === "hand") player.hand = player.hand.concat(cards);
    else if (to.zone === "equipment") player.equipment = player.equipment.concat(cards);
    else {
      const placed = cards.map((card) => ({ card, as: as ?? cardOf(card).name }));
      player.judgement = player.judgement.concat(placed);
    }
  } else if (to.zone === "pile") draft.pile = cards.concat(draft.pile);
  else if (to.zone === "table") draft.table = draft.table.concat(cards);
  else draft.discard = draft.discard.concat(cards);
}

export function move(draft: Mutable<State>, fact: FactOf<"moved">): void {
  take(draft, fact);
  put(draft, fact);
}
