import { expect, test } from "vitest";
import { play } from "../support/scenario.ts";

const short = { phase: "draw", rest: "removed", pile: ["peach"] };

test("when the pile runs short, the discards are shuffled under what is left", () => {
  const after = play({}, [], { ...short, discard: ["duel", "duel"] });
  expect([after.hand(1), after.discards, after.state.pile.length]).toEqual([
    ["peach", "duel"],
    [],
    1,
  ]);
});

test("a pile with just enough is not reshuffled", () => {
  expect(play({}, [], { ...short, pile: ["peach", "peach"], discard: ["duel"] }).discards).toEqual([
    "duel",
  ]);
});

test("with too few cards even then, the match is drawn and nothing is drawn", () => {
  expect(play({}, [], short)).toMatchObject({ winners: ["draw"], handSizes: [0, 0, 0, 0] });
});

test("a card on the table is not shuffled in", () => {
  expect(
    play({ 1: "something-from-nothing" }, ["1 something-from-nothing"], {
      ...short,
      phase: "play",
    }).winners,
  ).toEqual(["draw"]);
});

test("looking at cards runs the pile out as drawing them does", () => {
  expect(
    play({ 1: "zhuge-liang" }, [], { ...short, phase: "start", discard: ["duel", "duel"] }).winners,
  ).toEqual(["draw"]);
});

test("by an option, a match is drawn in place of one reshuffle too many", () => {
  const winners = (reshuffles) =>
    play({}, [], { ...short, discard: ["duel"], options: { reshuffles } }).winners;
  expect([winners(0), winners(1)]).toEqual([["draw"], null]);
});
