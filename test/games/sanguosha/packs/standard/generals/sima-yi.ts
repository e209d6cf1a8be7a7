import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("Payback takes a card of the source's, from the hand or the equipment", () => {
  const seats = { 1: "slash, peach, wears dilu, awaits lightning", 2: "sima-yi" };
  expect(play(seats, ["1 slash at 2", "2 hand"]).hand(2)).toEqual(["peach"]);
  expect(play(seats, ["1 slash at 2", "2 card with dilu"]).hand(2)).toEqual(["dilu"]);
  expect(refusal(seats, ["1 slash at 2", "2 card with lightning"])).toBe("wrong-cards");
});

test("Payback takes one card, however large the damage", () => {
  expect(
    play({ 1: "xu-chu, slash, peach", 2: "sima-yi" }, ["1 slash at 2"], { phase: "draw" }),
  ).toMatchObject({ hp: [4, 1, 4, 4], handSizes: [1, 1, 0, 0] });
});

test("Meddle replaces anyone's judgement card, and the old one is discarded", () => {
  const after = play({ 1: "awaits indulgence", 3: "sima-yi, ♥3 peach" }, ["3 meddle"], {
    phase: "start",
  });
  expect(after).toMatchObject({
    judged: ["indulgence: ♥3 peach"],
    skipped: [],
    discards: ["slash", "peach", "indulgence"],
  });
});

test("Meddle takes a hand card only", () => {
  expect(
    refusal({ 1: "awaits indulgence", 3: "sima-yi, peach, wears dilu" }, ["3 meddle with dilu"], {
      phase: "start",
    }),
  ).toBe("wrong-cards");
});
