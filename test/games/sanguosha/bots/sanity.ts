import assert from "node:assert/strict";
import { ruleOf } from "../../../../services/games/sanguosha/packs/standard/cards/index.ts";
import { cardOf, deck, faceDown } from "../../../../services/games/sanguosha/rules/deck.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import type { State } from "../../../../services/games/sanguosha/rules/state.ts";

const places = new Uint8Array(deck.length + 1);

function count(cards: readonly number[]): number {
  for (const card of cards) places[card]++;
  return cards.length;
}

export function assertEachCardOnce({ pile, discard, table, players }: State) {
  places.fill(0);
  let total = count(pile) + count(discard) + count(table);
  for (const { hand, equipment, judgement } of players) {
    total += count(hand) + count(equipment);
    if (judgement.length > 0) total += count(judgement.map(({ card }) => card));
  }
  assert(total === deck.length && !places.includes(0, 1), "a card is lost, or in two places");
}

const isDistinct = (items: unknown[]) => new Set(items).size === items.length;

/** Between turns, nothing is being resolved. */
function assertAtRest({ table, players }: State) {
  assert(table.length === 0, "a card is left on the table");
  for (const { alive, hp, hand, equipment, judgement } of players) {
    assert(alive === hp > 0, "HP and life disagree");
    assert(alive || hand.length + equipment.length + judgement.length === 0, "the dead hold cards");
    const slots = equipment.map((card) => ruleOf(cardOf(card).name).slot);
    assert(isDistinct(slots) && !slots.includes(undefined), "equipment is out of place");
    assert(isDistinct(judgement.map(({ as }) => as)), "a delayed trick is there twice");
  }
}

/** `state` is the one just after the fact. */
export function assertSane(state: State, fact: Fact) {
  const { type } = fact;
  if (type === "moved" || type === "reshuffled" || type === "restacked") assertEachCardOnce(state);
  if (type === "turn-began") assertAtRest(state);
  if (type === "healed" || type === "damaged") {
    const { hp, maxHp, alive } = state.players[fact.seat - 1];
    assert(alive && hp <= maxHp, "HP is above its maximum, or the dead are healed or hurt");
  }
  if (type === "asked") {
    assert(
      fact.asking.seats.every((seat) => state.players[seat - 1].alive),
      "the dead are asked",
    );
  }
  if (type === "phase-began" && fact.phase === "end") {
    const { hand, hp, general } = state.players[state.turn - 1];
    assert(hand.length <= hp || general === "lu-meng", "a hand is over its limit");
  }
}

/** A seat knows all of its own hand, nothing false of another, and no hidden identity. */
export function assertKnows(knowledge: State, truth: State, seat: number) {
  for (const [index, { hand, identity, ...open }] of truth.players.entries()) {
    const { hand: seen, identity: known, ...shown } = knowledge.players[index];
    const isOwn = open.seat === seat;
    assert.deepEqual(shown, open);
    assert.equal(seen.length, hand.length);
    assert(seen.every((card) => hand.includes(card) || (card === faceDown && !isOwn)));
    assert.equal(known, isOwn || identity === "lord" || !open.alive ? identity : null);
  }
}
