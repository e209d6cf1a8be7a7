import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const armed = "slash, wears sky-halberd";

test("the last hand card may Slash up to three, who answer in action order", () => {
  const hit = play({ 1: armed }, ["1 slash at 4 2 3"]).all("damaged");
  expect(hit.map(({ seat }) => seat)).toEqual([2, 3, 4]);
});

test("not four, not one twice, and not with another card in hand", () => {
  expect(refusal({ 1: armed }, ["1 slash at 2 3 4 5"], { size: 5 })).toBe("wrong-targets");
  expect(refusal({ 1: armed }, ["1 slash at 2 2"])).toBe("wrong-targets");
  expect(refusal({ 1: `${armed}, peach` }, ["1 slash at 2 3"])).toBe("wrong-targets");
});

test("a converted last hand card will do, and an equipped card will not", () => {
  expect(
    play({ 1: "guan-yu, peach, wears sky-halberd" }, ["1 slash with peach at 2 3"]).hp,
  ).toEqual([4, 3, 3, 4]);
  expect(
    refusal({ 1: "guan-yu, duel, wears sky-halberd, wears red-hare" }, [
      "1 slash with red-hare at 2 3",
    ]),
  ).toBe("wrong-targets");
});

test("under Borrowed Weapon the targets must include the one named", () => {
  const seats = { 1: "borrowed-weapon", 2: armed };
  expect(play(seats, ["1 borrowed-weapon at 2 3", "2 slash at 3 1"]).hp).toEqual([3, 4, 3, 4]);
  expect(refusal(seats, ["1 borrowed-weapon at 2 3", "2 slash at 1 4"])).toBe("wrong-targets");
});
