import { type Dice, shuffle } from "../../../../engine/dice.ts";
import type { CardId } from "../../rules/deck.ts";
import type { Fact } from "../../rules/facts.ts";
import { promptsIn } from "../../rules/prompts.ts";
import type { State } from "../../rules/state.ts";

// The present turn is played again from its start to reach its question. So the pile cannot be
// shuffled where it lies: the shuffle that made it is rewritten, and every card seen since stays put.

function cardsShownBy(fact: Fact): readonly CardId[] {
  if (fact.type === "moved") return fact.cards;
  if (fact.type === "restacked") return [...fact.top, ...fact.bottom];
  return fact.type === "answered" ? fact.answers.flatMap(({ cards }) => cards) : [];
}

/** Such as those that Stargaze is looking at. */
function cardsInQuestion(state: State): CardId[] {
  const choices = promptsIn(state).flatMap((prompt) => prompt.choices);
  return choices.flatMap(({ cards }) => cards.from);
}

/** The throws that give `wanted`, where `throws` gave `got`. */
function throwsFor(
  wanted: readonly CardId[],
  got: readonly CardId[],
  throws: readonly number[],
): number[] {
  const left: CardId[] = [];
  for (const [index, card] of [...got.entries()].reverse())
    left.splice(throws[index] ?? 0, 0, card);
  return wanted.map((card) => {
    const place = left.indexOf(card);
    left.splice(place, 1);
    return place;
  });
}

/** The same facts, but that the cards of the pile which nobody has seen lie in a new order. */
export function reshuffle(facts: readonly Fact[], state: State, dice: Dice): Fact[] {
  const rewritten = [...facts];
  // The rules are kept stopped at each question, with the pile that they had. This one is new to them.
  const asked = facts.findLastIndex(({ type }) => type === "asked");
  if (state.asking) rewritten[asked] = { type: "asked", asking: { ...state.asking } };

  const place = facts.findLastIndex(({ type }) => type === "stacked" || type === "reshuffled");
  const [thrown, stack] = [facts[place - 1], facts[place]];
  if (stack?.type !== "stacked" && stack?.type !== "reshuffled") return rewritten;
  const seen = new Set([...facts.slice(place).flatMap(cardsShownBy), ...cardsInQuestion(state)]);
  const unseen = stack.cards.filter((card) => !seen.has(card));
  const drawn = shuffle(unseen, dice);
  const cards = stack.cards.map((card) => (seen.has(card) ? card : (drawn.pop() ?? card)));
  rewritten[place] = { type: stack.type, cards };
  if (thrown?.type === "thrown") {
    rewritten[place - 1] = { type: "thrown", throws: throwsFor(cards, stack.cards, thrown.throws) };
  }
  return rewritten;
}
