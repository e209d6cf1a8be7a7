import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("Wisdom draws for each ordinary trick before its window, Cancel All included, and not for a delayed one", () => {
  const seats = {
    1: "huang-yueying, something-from-nothing, cancel-all, indulgence",
    2: "cancel-all",
  };
  const after = play(seats, [
    "1 something-from-nothing",
    "2 cancel-all",
    "1 cancel-all",
    "1 indulgence at 2",
  ]);
  expect(after.asked).toEqual(["1 wisdom", "window 1", "window 1", "1 wisdom", "window 1"]);
  expect(after.handSizes[0]).toBe(4);
});

test("Genius steals at any distance", () => {
  expect(
    play({ 1: "huang-yueying, stealing", 3: "wears dilu" }, ["1 stealing at 3"]).hand(1),
  ).toContain("dilu");
});

test("Genius lengthens neither her Slash nor a borrowed weapon", () => {
  expect(refusal({ 1: "huang-yueying, slash" }, ["1 slash at 3"])).toBe("wrong-targets");
  expect(
    refusal({ 1: "huang-yueying, borrowed-weapon", 2: "wears crossbow" }, [
      "1 borrowed-weapon at 2 4",
    ]),
  ).toBe("wrong-targets");
});
