import { expect, test } from "vitest";
import { attackRange, distancesFrom } from "../../../../services/games/sanguosha/rules/distance.ts";
import { play } from "../support/scenario.ts";

const distances = (seats) =>
  distancesFrom(play(seats, [], { size: 7 }).state, 1).map(([, distance]) => distance);

test("distance is the shorter way round, among the living", () => {
  expect(distances({})).toEqual([1, 2, 3, 3, 2, 1]);
  expect(distances({ 2: "dead", 6: "dead" })).toEqual([1, 2, 2, 1]);
});

test("mounts and Horsemanship add up, and it is never below 1", () => {
  expect(distances({ 1: "ma-chao, wears red-hare", 2: "wears dilu", 4: "wears jueying" })).toEqual([
    1, 1, 2, 1, 1, 1,
  ]);
});

test("a weapon sets the range, and leaves distance alone", () => {
  const ranges = {
    crossbow: 1,
    "blue-steel-sword": 2,
    "twin-swords": 2,
    "ice-sword": 2,
    "crescent-blade": 3,
    "serpent-spear": 3,
    "stone-axe": 3,
    "sky-halberd": 4,
    "qilin-bow": 5,
    "eight-trigrams": 1,
  };
  for (const [card, range] of Object.entries(ranges))
    expect(attackRange(play({ 1: `wears ${card}` }).state, 1), card).toBe(range);
  expect(distances({ 1: "wears qilin-bow" })).toEqual(distances({}));
});
