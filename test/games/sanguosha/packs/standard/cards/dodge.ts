import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("is used against a Slash, and played against Arrow Rain", () => {
  const after = play({ 1: "slash, arrow-rain", 2: "dodge, dodge" }, [
    "1 slash at 2",
    "2 dodge",
    "1 arrow-rain",
    "2 dodge",
  ]);
  expect(after.hp).toEqual([4, 4, 3, 3]);
  expect(after.all("used").map(({ name }) => name)).toEqual(["slash", "dodge", "arrow-rain"]);
  expect(after.all("played")).toMatchObject([{ name: "dodge" }]);
});

test("is never used freely", () => {
  expect(refusal({ 1: "dodge" }, ["1 dodge"])).toBe("answer-unused");
});

test("may be kept back", () => {
  expect(play({ 1: "slash", 2: "dodge" }, ["1 slash at 2"])).toMatchObject({
    hp: [4, 3, 4, 4],
    handSizes: [0, 1, 0, 0],
  });
});

test("is asked of anyone with a hand, whatever is in it", () => {
  expect(play({ 1: "slash", 2: "duel" }, ["1 slash at 2"]).asked).toEqual(["2 dodge"]);
});
