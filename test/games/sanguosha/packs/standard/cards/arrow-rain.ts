import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("each other player plays a Dodge or takes 1", () => {
  expect(play({ 1: "arrow-rain", 3: "dodge" }, ["1 arrow-rain", "3 dodge"]).hp).toEqual([
    4, 3, 4, 3,
  ]);
});

test("a Slash does not answer it", () => {
  expect(refusal({ 1: "arrow-rain", 3: "slash" }, ["1 arrow-rain", "3 dodge with slash"])).toBe(
    "not-offered",
  );
});
