import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const start = { phase: "start", pile: ["♠ duel", "♣ duel", "peach", "dodge", "dodge"] };

test("River Goddess gains black cards until the first red one", () => {
  const after = play({ 1: "zhen-ji" }, [], start);
  expect([after.hand(1), after.discards]).toEqual([["duel", "duel", "dodge", "dodge"], ["peach"]]);
});

test("she may stop sooner", () => {
  expect(play({ 1: "zhen-ji" }, ["1 river-goddess", "1 pass"], start).judged).toHaveLength(1);
});

test("she gains a black card that Sima Yi put there", () => {
  expect(
    play({ 1: "zhen-ji", 2: "sima-yi, dilu" }, ["2 meddle"], {
      phase: "start",
      pile: ["heart", "heart"],
    }).hand(1),
  ).toContain("dilu");
});

test("Allure makes a Dodge of a black hand card, and of no other", () => {
  const seats = { 1: "slash", 2: "zhen-ji, ♠ duel, peach, wears dayuan" };
  expect(play(seats, ["1 slash at 2", "2 dodge with duel"]).hp[1]).toBe(3);
  for (const card of ["peach", "dayuan"])
    expect(refusal(seats, ["1 slash at 2", `2 dodge with ${card}`])).toBe("wrong-cards");
});
