import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const draw = { phase: "draw" };

test("Bare-Chested draws one fewer, and his Slash and Duel deal 2", () => {
  expect(play({ 1: "xu-chu, duel" }, ["1 duel at 3", "1 slash at 2"], draw)).toMatchObject({
    hp: [4, 2, 2, 4],
    handSizes: [0, 0, 0, 0],
  });
});

test("it adds nothing to other tricks, to a Duel that he loses, or if declined", () => {
  expect(play({ 1: "xu-chu, arrow-rain" }, ["1 arrow-rain"], draw).hp).toEqual([4, 3, 3, 3]);
  expect(play({ 1: "xu-chu, duel", 2: "slash" }, ["1 duel at 2", "2 slash"], draw).hp).toEqual([
    3, 4, 4, 4,
  ]);
  expect(play({ 1: "xu-chu" }, ["1 pass for bare-chested", "1 slash at 2"], draw).hp).toEqual([
    4, 3, 4, 4,
  ]);
});

test("it ends with the turn", () => {
  const seats = { 1: "xu-chu, wears crossbow", 2: "borrowed-weapon" };
  expect(play(seats, ["2 borrowed-weapon at 1 4", "1 slash"], { ...draw, turns: 2 }).hp[3]).toBe(3);
});
