import { expect, test } from "vitest";
import { faceDown } from "../../../services/games/sanguosha/rules/deck.ts";
import { sanguosha } from "../../../services/games/sanguosha/rules/game.ts";
import { narrate } from "../../../services/games/sanguosha/words/narration.ts";
import { randomMatch } from "./support/random-match.ts";

const sample = Array.from({ length: 27 }, (_, seed) => randomMatch(seed));
const isKnown = (card) => card !== faceDown;

/** The truth, and what the viewer knows, after each step before the last. */
function* follow({ steps }, viewer) {
  let [state, knowledge] = [sanguosha.initialState, sanguosha.initialState];
  for (const { facts } of steps.slice(0, -1)) {
    for (const fact of facts) {
      const seen = sanguosha.view(fact, state, viewer);
      if (seen) knowledge = sanguosha.observe(knowledge, seen);
      state = sanguosha.evolve(state, fact);
    }
    yield [state, knowledge];
  }
}

/** All that lies open on the table. */
function openPart({ players, pile, discard, table, turn, phase, asking }) {
  const seats = players.map(({ hand, identity, ...open }) => ({ ...open, hand: hand.length }));
  return JSON.stringify([seats, pile.length, discard, table, turn, phase, asking]);
}

test("a seat knows the open table and its own hand, and nothing that is untrue", () => {
  const faults = [];
  for (const match of sample) {
    for (const [state, knowledge] of follow(match, 1)) {
      const isTrue = knowledge.players.every(({ hand }, index) => {
        return hand.filter(isKnown).every((card) => state.players[index].hand.includes(card));
      });
      const knowsOwn = knowledge.players[0].hand.every(isKnown);
      if (!isTrue || !knowsOwn || openPart(knowledge) !== openPart(state))
        faults.push(state.asking);
    }
  }
  expect(faults).toEqual([]);
});

test("a spectator knows no card of the pile, and no identity but the Lord's and the dead's", () => {
  const known = new Set();
  for (const match of sample) {
    for (const [, { pile, players, log }] of follow(match, "spectator")) {
      for (const card of [...pile.filter(isKnown), ...log.throws, ...log.answers]) known.add(card);
      for (const { identity, alive } of players) if (alive && identity) known.add(identity);
    }
  }
  expect(known).toEqual(new Set(["lord"]));
});

test("no sentence has a gap in it, and no id reaches a Chinese one", () => {
  const told = sample.flatMap(({ state, steps }) => {
    return steps.flatMap(({ facts }) => facts.flatMap((fact) => narrate(fact, state) ?? []));
  });
  expect(told.length).toBeGreaterThan(1_000);
  expect(
    told.filter(({ zh, en }) => /[a-z]/.test(zh) || /undefined|null|\{|\[object/.test(en)),
  ).toEqual([]);
});
