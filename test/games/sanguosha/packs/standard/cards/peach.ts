import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("heals its wounded user, as often as he likes", () => {
  expect(play({ 1: "2 hp, peach, peach" }, ["1 peach", "1 peach"]).hp[0]).toBe(4);
});

test("is of no use at full HP", () => {
  expect(refusal({ 1: "peach" }, ["1 peach"])).toBe("not-offered");
});

test("cannot heal another who is not dying", () => {
  expect(refusal({ 1: "3 hp, peach", 2: "1 hp" }, ["1 peach at 2"])).toBe("wrong-targets");
});

test("saves anyone who is dying, the victim himself included", () => {
  const seats = { 1: "slash", 2: "1 hp, peach", 3: "peach" };
  expect(play(seats, ["1 slash at 2", "2 peach"])).toMatchObject({ hp: [4, 1, 4, 4], deaths: [] });
  expect(play(seats, ["1 slash at 2", "3 peach"])).toMatchObject({ hp: [4, 1, 4, 4], deaths: [] });
});
