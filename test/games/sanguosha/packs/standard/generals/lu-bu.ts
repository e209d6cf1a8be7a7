import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

test("his Slash needs two Dodges, and a first one is spent even with no second", () => {
  const seats = { 1: "lu-bu, slash", 2: "dodge, dodge" };
  expect(play(seats, ["1 slash at 2", "2 dodge", "2 dodge"]).hp[1]).toBe(4);
  expect(play(seats, ["1 slash at 2", "2 dodge"])).toMatchObject({
    hp: [4, 3, 4, 4],
    handSizes: [0, 1, 0, 0],
  });
  expect(play(seats, ["1 slash at 2"]).asked).toEqual(["2 dodge"]);
});

test("Eight Trigrams judges once for each Dodge, and a real one is asked for after a failure", () => {
  const after = play({ 1: "lu-bu, slash", 2: "peach, wears eight-trigrams" }, ["1 slash at 2"], {
    pile: ["red", "black"],
  });
  expect(after).toMatchObject({
    judged: { length: 2 },
    asked: ["2 dodge", "2 dodge", "2 dodge"],
    hp: [4, 3, 4, 4],
  });
});

test("in a Duel that either began, his opponent needs two Slashes and he needs one", () => {
  expect(play({ 1: "lu-bu, duel", 2: "slash" }, ["1 duel at 2", "2 slash"]).hp).toEqual([
    4, 3, 4, 4,
  ]);
  const seats = { 1: "duel, slash, slash", 2: "lu-bu, slash" };
  expect(play(seats, ["1 duel at 2", "2 slash", "1 slash"]).hp).toEqual([3, 4, 4, 4]);
  expect(play(seats, ["1 duel at 2", "2 slash", "1 slash", "1 slash"]).hp).toEqual([4, 3, 4, 4]);
});
