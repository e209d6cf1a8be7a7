import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("two hand cards are used or played as a Slash", () => {
  const seats = { 1: "peach, dodge, south-invasion, wears serpent-spear" };
  expect(play(seats, ["1 slash with peach + dodge at 3"]).hp).toEqual([4, 4, 3, 4]);
  expect(
    play({ ...seats, 2: "duel" }, ["2 duel at 1", "1 slash with peach + dodge"], { turn: 2 }).hp,
  ).toEqual([4, 3, 4, 4]);
});

test("takes no equipment, and no single card", () => {
  const seats = { 1: "peach, dodge, wears serpent-spear, wears dilu" };
  for (const cards of ["peach + dilu", "peach"])
    expect(refusal(seats, [`1 slash with ${cards} at 2`])).toBe("wrong-cards");
});

test("the Slash is black only if both cards are", () => {
  const seats = { 1: "♠ duel, ♣ duel, peach, wears serpent-spear", 2: "wears renwang-shield" };
  expect(play(seats, ["1 slash with duel + duel at 2"]).hp[1]).toBe(4);
  expect(play(seats, ["1 slash with duel + peach at 2"]).hp[1]).toBe(3);
});
