import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const seats = { 1: "gan-ning, slash, peach, wears dilu", 3: "dodge, cancel-all" };

test("Ambush makes Sabotage of a black card, held or equipped", () => {
  expect(
    play(seats, ["1 sabotage with slash at 3", "1 sabotage with dilu at 3"]).handSizes,
  ).toEqual([1, 0, 0, 0]);
  expect(refusal(seats, ["1 sabotage with peach at 3"])).toBe("wrong-cards");
});

test("it is a trick, and can be cancelled", () => {
  expect(play(seats, ["1 ambush at 3", "3 cancel-all"]).hand(3)).toEqual(["dodge"]);
});
