import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const seats = { 1: "slash, peach, duel", 2: "xiahou-dun" };

test("Unyielding makes the source discard two hand cards or take 1 from him", () => {
  expect(play(seats, ["1 slash at 2", "1 discard"])).toMatchObject({
    hp: [4, 3, 4, 4],
    handSizes: [0, 0, 0, 0],
  });
  expect(play(seats, ["1 slash at 2"], { pile: ["diamond"] }).all("damaged")[1]).toMatchObject({
    seat: 1,
    source: 2,
  });
});

test("Unyielding does nothing on a heart", () => {
  expect(play(seats, ["1 slash at 2"], { pile: ["heart"] })).toMatchObject({
    hp: [4, 3, 4, 4],
    asked: ["2 unyielding"],
  });
});

test("a source with one hand card takes the damage", () => {
  expect(play({ ...seats, 1: "slash, peach, wears dilu" }, ["1 slash at 2"])).toMatchObject({
    hp: [3, 3, 4, 4],
    asked: ["2 unyielding"],
  });
});

test("Unyielding judges once for each damage, and never after his death", () => {
  expect(
    play({ ...seats, 1: "xu-chu, slash" }, ["1 slash at 2"], { phase: "draw" }).judged,
  ).toHaveLength(1);
  expect(play({ ...seats, 2: "xiahou-dun, 1 hp" }, ["1 slash at 2"]).judged).toEqual([]);
});
