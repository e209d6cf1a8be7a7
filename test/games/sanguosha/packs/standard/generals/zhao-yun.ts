import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("Dragon Heart makes a Slash of a Dodge, and a Dodge of a Slash", () => {
  const answers = ["1 slash with dodge at 2", "2 slash at 1", "1 dodge with slash"];
  expect(play({ 1: "zhao-yun, dodge, slash" }, answers, { turns: 2 }).hp).toEqual([4, 3, 4, 4]);
});

test("it converts nothing else", () => {
  expect(refusal({ 1: "zhao-yun, dodge, peach" }, ["1 slash with peach at 2"])).toBe("wrong-cards");
});
