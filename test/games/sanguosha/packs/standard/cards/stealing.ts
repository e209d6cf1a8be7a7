import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("takes a hand card, which only the two of them see", () => {
  const after = play({ 1: "stealing", 2: "peach" }, ["1 stealing at 2"]);
  expect([1, 2, 3, "spectator"].map((viewer) => after.seenToReach(1, viewer))).toEqual([
    ["peach"],
    ["peach"],
    [null],
    [null],
  ]);
});

test("takes equipment into the hand", () => {
  expect(play({ 1: "stealing", 2: "wears crossbow" }, ["1 stealing at 2"]).hand(1)).toEqual([
    "crossbow",
  ]);
});

test("needs distance 1, which a mount changes and a weapon does not", () => {
  expect(refusal({ 1: "stealing, wears qilin-bow", 3: "peach" }, ["1 stealing at 3"])).toBe(
    "not-offered",
  );
  expect(refusal({ 1: "stealing", 2: "wears dilu" }, ["1 stealing at 2"])).toBe("not-offered");
  expect(play({ 1: "stealing, wears red-hare", 3: "peach" }, ["1 stealing at 3"]).hand(1)).toEqual([
    "peach",
  ]);
});
