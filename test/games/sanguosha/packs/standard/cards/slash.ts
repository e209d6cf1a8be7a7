import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("deals 1 damage to a target who does not dodge, and is discarded", () => {
  expect(play({ 1: "slash" }, ["1 slash at 2"])).toMatchObject({
    hp: [4, 3, 4, 4],
    discards: ["slash"],
  });
});

test("takes one other player, who is in range", () => {
  for (const targets of ["1", "3", "2 4"])
    expect(refusal({ 1: "slash" }, [`1 slash at ${targets}`])).toBe("wrong-targets");
});

test("may be started once in a Play phase, even if it was dodged", () => {
  const answers = ["1 slash at 2", "2 dodge", "1 slash at 4"];
  expect(refusal({ 1: "slash, slash", 2: "dodge" }, answers)).toBe("not-offered");
});

test("is not counted when it is played", () => {
  const answers = ["1 duel at 2", "2 slash", "1 slash", "1 slash at 4"];
  expect(play({ 1: "duel, slash, slash", 2: "slash" }, answers).hp).toEqual([4, 3, 4, 3]);
});

test("may be started again in the next player's turn", () => {
  expect(play({ 1: "slash" }, ["1 slash at 2", "2 slash at 1"], { turns: 2 }).hp).toEqual([
    3, 3, 4, 4,
  ]);
});
