import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const slashed = { 1: "slash", 2: "guo-jia" };
const pile = ["peach", "duel"];

test("Heaven's Envy gains the card that fixed the result, and Legacy waits until he is saved", () => {
  const seats = { 2: "sima-yi, ♠7 slash", 3: "guo-jia, peach, awaits lightning" };
  const after = play(seats, ["2 meddle", "3 peach"], {
    turn: 3,
    phase: "start",
    stop: "judgement",
    pile: ["♥ harvest"],
  });
  expect(after.asked.slice(1, 5)).toEqual(["2 meddle", "3 heavens-envy", "3 peach", "3 legacy"]);
  expect([after.hp[2], after.handSizes[2]]).toEqual([1, 7]);
  expect(after.discards).toEqual(["harvest", "peach", "lightning"]);
});

test("Heaven's Envy is for his own judgements only", () => {
  expect(play({ 1: "awaits indulgence", 2: "guo-jia" }, [], { phase: "start" }).handSizes[1]).toBe(
    0,
  );
});

test("Legacy gives each card to anyone, and only he and the receiver see it", () => {
  const after = play(slashed, ["1 slash at 2", "2 give with peach at 3", "2 give with duel at 4"], {
    pile,
  });
  expect([3, 4].map(after.hand)).toEqual([["peach"], ["duel"]]);
  expect([2, 3, 4].map((viewer) => after.seenToReach(3, viewer))).toEqual([
    ["peach"],
    ["peach"],
    [null],
  ]);
});

test("Legacy gives no card that he held before", () => {
  expect(
    refusal({ ...slashed, 2: "guo-jia, dilu" }, ["1 slash at 2", "2 give with dilu at 3"], {
      pile,
    }),
  ).toBe("wrong-cards");
});
