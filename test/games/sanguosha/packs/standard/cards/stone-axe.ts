import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const seats = { 1: "slash, peach, wears stone-axe, wears dilu", 2: "dodge" };
const dodged = ["1 slash at 2", "2 dodge"];

test("two cards, held or equipped, make a dodged Slash hit", () => {
  expect(play(seats, [...dodged, "1 stone-axe with peach + dilu"]).hp[1]).toBe(3);
  expect(play(seats, dodged).hp[1]).toBe(4);
});

test("the Axe cannot pay for itself", () => {
  expect(refusal(seats, [...dodged, "1 stone-axe with peach + stone-axe"])).toBe("wrong-cards");
});

test("is no help against the Shield", () => {
  expect(play({ ...seats, 2: "wears renwang-shield" }, ["1 slash at 2"]).asked).toEqual([]);
});
