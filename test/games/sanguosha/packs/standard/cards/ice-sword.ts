import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const armed = "slash, wears ice-sword";

test("prevents the damage, and discards two cards one after the other", () => {
  const after = play({ 1: armed, 2: "peach, wears dilu, wears crossbow" }, [
    "1 slash at 2",
    "1 card with dilu",
    "1 hand",
  ]);
  expect([after.hp[1], after.hand(2), after.worn(2)]).toEqual([4, [], ["crossbow"]]);
});

test("stops when no card is left, and leaves the judgement area alone", () => {
  expect(play({ 1: armed, 2: "peach, awaits lightning" }, ["1 slash at 2"])).toMatchObject({
    hp: [4, 4, 4, 4],
    discards: ["peach", "slash"],
  });
});

test("is not offered against a target with no card", () => {
  expect(play({ 1: armed, 2: "awaits lightning" }, ["1 slash at 2"])).toMatchObject({
    hp: [4, 3, 4, 4],
    asked: [],
  });
});

test("the second card may be one that Replenish has just drawn", () => {
  expect(
    play({ 1: armed, 2: "lu-xun, peach" }, ["1 slash at 2"], { pile: ["duel"] }).discards,
  ).toEqual(["peach", "duel", "slash"]);
});

test("prevents all of a larger damage, so no skill follows it", () => {
  const after = play({ 1: `xu-chu, ${armed}`, 2: "xiahou-dun, peach" }, ["1 slash at 2"], {
    phase: "draw",
  });
  expect(after).toMatchObject({ hp: [4, 4, 4, 4], judged: [] });
});
