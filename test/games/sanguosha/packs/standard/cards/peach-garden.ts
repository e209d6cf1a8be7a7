import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const seats = { 1: "peach-garden", 2: "2 hp", 3: "3 hp", 4: "cancel-all" };

test("heals each wounded player, and only they have a window", () => {
  expect(play(seats, ["1 peach-garden"])).toMatchObject({
    hp: [4, 3, 4, 4],
    asked: ["window 2", "window 3"],
  });
});

test("may be cancelled for one of them", () => {
  expect(play(seats, ["1 peach-garden", "4 cancel-all on 3"]).hp).toEqual([4, 3, 3, 4]);
});

test("is not a Peach, so Rescue adds nothing", () => {
  expect(
    play({ 1: "sun-quan, 1 hp", 2: "gan-ning, peach-garden" }, ["2 peach-garden"], { turn: 2 })
      .hp[0],
  ).toBe(2);
});
