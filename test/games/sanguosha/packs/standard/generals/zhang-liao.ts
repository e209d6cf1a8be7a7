import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const seats = { 1: "zhang-liao", 2: "peach", 3: "duel", 4: "dodge" };
const draw = { phase: "draw" };

test("Raid takes a hand card from one or two players, in place of the draw", () => {
  expect(play(seats, ["1 raid at 3 2"], draw).hand(1)).toEqual(["peach", "duel"]);
  expect(play(seats, ["1 raid at 3"], draw).hand(1)).toEqual(["duel"]);
  expect(play(seats, [], draw).hand(1)).toEqual(["slash", "slash"]);
});

test("Raid takes from no third player, and none without a hand", () => {
  expect(refusal(seats, ["1 raid at 2 3 4"], draw)).toBe("wrong-targets");
  expect(refusal({ ...seats, 4: "wears dilu" }, ["1 raid at 4"], draw)).toBe("wrong-targets");
});
