import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const seats = { 1: "zhou-yu, ♥ peach" };

test("Brilliance draws one more", () => {
  expect(play({ 1: "zhou-yu" }, [], { phase: "draw" }).handSizes[0]).toBe(3);
});

test("Deception gives the card for all to see, and hurts one who named another suit", () => {
  const [wrong, right] = ["diamond", "heart"].map((suit) =>
    play(seats, ["1 deception at 3", `3 ${suit}`]),
  );
  expect([wrong.hp[2], right.hp[2]]).toEqual([3, 4]);
  expect([wrong.seenToReach(3, "spectator"), right.hand(3)]).toEqual([["peach"], ["peach"]]);
});

test("the card comes before the damage, in time to save its taker", () => {
  expect(play({ ...seats, 3: "1 hp" }, ["1 deception at 3", "3 club", "3 peach"]).hp[2]).toBe(1);
});

test("Deception needs a hand card, and is once in a Play phase", () => {
  expect(refusal({ 1: "zhou-yu, wears dilu" }, ["1 deception at 3"])).toBe("not-offered");
  expect(refusal({ 1: "zhou-yu, peach, peach" }, ["1 deception at 3", "1 deception at 2"])).toBe(
    "not-offered",
  );
});
