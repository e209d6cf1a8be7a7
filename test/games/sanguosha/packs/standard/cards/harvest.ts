import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const pile = ["peach", "duel", "dilu", "dodge", "crossbow"];

test("turns up a card for each living player, who pick from the user on", () => {
  const after = play(
    { 2: "dead", 3: "harvest" },
    ["3 harvest", "3 card with dilu", "4 card with duel"],
    { pile, turn: 3 },
  );
  expect([3, 4, 1].map(after.hand)).toEqual([["dilu"], ["duel"], ["peach"]]);
  expect(after.discards).toEqual(["harvest"]);
});

test("a cancelled target takes none, and what is left is discarded", () => {
  const after = play({ 1: "harvest, cancel-all" }, ["1 harvest", "1 cancel-all on 3"], { pile });
  expect(after).toMatchObject({
    handSizes: [1, 1, 0, 1],
    discards: ["cancel-all", "dodge", "harvest"],
  });
});
