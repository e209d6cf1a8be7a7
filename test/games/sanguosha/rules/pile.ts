import { expect, test } from "vitest";
import { scene } from "../support/scenario.ts";

const short = { phase: "draw", rest: "removed", pile: ["peach"] };

test("when the pile runs short, the discards are shuffled under what is left", () => {
  const after = scene({}, [], { ...short, discard: ["duel", "duel"] });
  expect([after.hand(1), after.discards, after.state.pile.length]).toEqual([
    ["peach", "duel"],
    [],
    1,
  ]);
});

test("a pile with just enough is not reshuffled", () => {
  expect(scene({}, [], { ...short, pile: ["peach", "peach"], discard: ["duel"] }).discards).toEqual(
    ["duel"],
  );
});

test("with too few cards even then, the match is drawn and nothing is drawn", () => {
  expect(scene({}, [], short)).toMatchObject({ winners: ["draw"], handSizes: [0, 0, 0, 0] });
});

test("a card on the table is not shuffled in", () => {
  expect(
    scene({ 1: "something-from-nothing" }, ["1 something-from-nothing"], {
      ...short,
      phase: "play",
    }).winners,
  ).toEqual(["draw"]);
});

test("looking at cards runs the pile out as drawing them does", () => {
  expect(
    scene({ 1: "zhuge-liang" }, [], { ...short, phase: "start", discard: ["duel", "duel"] })
      .winners,
  ).toEqual(["draw"]);
});

test("by an option, a match is drawn in place of one reshuffle too many", () => {
  const winners = (reshuffles) =>
    scene({}, [], { ...short, discard: ["duel"], options: { reshuffles } }).winners;
  expect([winners(0), winners(1)]).toEqual([["draw"], null]);
});
