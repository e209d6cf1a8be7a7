import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const seats = {
  1: "diao-chan, wears dilu",
  2: "outlaw, 1 hp, duel",
  3: "minister, slash",
  4: "cancel-all",
};

test("Sow Discord has no window, its target answers first, and the reward is the duellist's", () => {
  const after = play(seats, ["1 sow-discord at 3 2"]);
  expect(after.asked[0]).toBe("2 slash");
  expect(after).toMatchObject({ deaths: [[2, 3]], handSizes: [0, 0, 4, 1] });
});

test("by an option it can be cancelled", () => {
  expect(
    play(seats, ["1 sow-discord at 3 2", "4 cancel-all"], {
      options: { discordCancellable: true },
    }).deaths,
  ).toEqual([]);
});

test("it needs two men, and is once in a Play phase", () => {
  const seats = { 1: "diao-chan, slash, slash", 2: "zhen-ji" };
  for (const pair of ["2 3", "3 2", "3 3"])
    expect(refusal(seats, [`1 sow-discord at ${pair}`])).toBe("wrong-targets");
  expect(refusal(seats, ["1 sow-discord at 3 4", "1 sow-discord at 3 4"])).toBe("not-offered");
});

test("Eclipse draws after the Discard phase, past the hand limit", () => {
  expect(play({ 1: "diao-chan, 1 hp, slash, slash" }, [], { stop: "end" }).handSizes[0]).toBe(2);
});
