import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("discards a card from the hand, the equipment or the judgement area, at any distance", () => {
  const seats = { 1: "sabotage", 3: "peach, wears dilu, awaits lightning" };
  const lost = (pick) => play(seats, ["1 sabotage at 3", pick]).discards[0];
  expect(["1 hand", "1 card with dilu", "1 card with lightning"].map(lost)).toEqual([
    "peach",
    "dilu",
    "lightning",
  ]);
});

test("picks from a hand blind", () => {
  const seats = { 1: "sabotage", 2: "peach, dodge, wears dilu" };
  expect(refusal(seats, ["1 sabotage at 2", "1 card with peach"])).toBe("wrong-cards");
  const lost = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (seed) => play(seats, ["1 sabotage at 2", "1 hand"], { seed }).discards[0],
  );
  expect(new Set(lost)).toEqual(new Set(["peach", "dodge"]));
});

test("needs another player who has a card", () => {
  expect(refusal({ 1: "sabotage, awaits lightning" }, ["1 sabotage at 1"])).toBe("not-offered");
});

test("does nothing if the target's last card went in the window", () => {
  const answers = ["1 sabotage at 2", "2 cancel-all", "1 cancel-all"];
  expect(play({ 1: "sabotage, cancel-all", 2: "cancel-all" }, answers).discards).toEqual([
    "cancel-all",
    "cancel-all",
    "sabotage",
  ]);
});
