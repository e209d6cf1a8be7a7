import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const armed = "slash, wears twin-swords";

test("a target of the other gender discards a hand card, or lets the user draw", () => {
  const seats = { 1: armed, 2: "diao-chan, peach" };
  expect(play(seats, ["1 slash at 2", "2 discard"]).handSizes).toEqual([0, 0, 0, 0]);
  expect(play(seats, ["1 slash at 2"]).handSizes).toEqual([1, 1, 0, 0]);
});

test("with no hand the user draws, even though the Shield then stops the Slash", () => {
  expect(play({ 1: armed, 2: "diao-chan, wears renwang-shield" }, ["1 slash at 2"])).toMatchObject({
    handSizes: [1, 0, 0, 0],
    hp: [4, 3, 4, 4],
  });
});

test("does nothing between two of one gender", () => {
  expect(play({ 1: armed }, ["1 slash at 2"]).asked).toEqual([]);
  expect(play({ 1: `zhen-ji, ${armed}`, 2: "diao-chan" }, ["1 slash at 2"]).asked).toEqual([]);
});

test("is offered after the general's own skill", () => {
  expect(play({ 1: `ma-chao, ${armed}`, 2: "diao-chan" }, ["1 slash at 2"]).asked).toEqual([
    "1 iron-cavalry",
    "1 twin-swords",
  ]);
});
