import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

test("the target answers first, at any distance", () => {
  expect(play({ 1: "duel" }, ["1 duel at 3"]).hp).toEqual([4, 4, 3, 4]);
});

test("the two take turns, and whoever stops is hurt by the other", () => {
  const after = play({ 1: "duel, slash", 2: "slash, slash" }, [
    "1 duel at 2",
    "2 slash",
    "1 slash",
    "2 slash",
  ]);
  expect(after.all("damaged")).toMatchObject([{ seat: 1, source: 2, amount: 1 }]);
});

test("a user who dies of it gives his killer the reward, and his turn ends", () => {
  const after = play({ 2: "slash", 3: "1 hp, duel" }, ["3 duel at 2", "2 slash"], { turn: 3 });
  expect(after).toMatchObject({ deaths: [[3, 2]], handSizes: [0, 3, 0, 0] });
  expect(after.all("phase-began")).toEqual([]);
});

test("its damage is not a Slash's", () => {
  expect(
    play({ 1: "duel, wears ice-sword", 2: "wears renwang-shield" }, ["1 duel at 2"]),
  ).toMatchObject({ hp: [4, 3, 4, 4], asked: [] });
});
