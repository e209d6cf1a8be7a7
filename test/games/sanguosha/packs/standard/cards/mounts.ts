import { expect, test } from "vitest";
import { distancesFrom } from "../../../../../../services/games/sanguosha/rules/distance.ts";
import { play } from "../../../support/scenario.ts";

function thereAndBack(mount) {
  const { state } = play({ 1: `wears ${mount}` });
  return [new Map(distancesFrom(state, 1)).get(3), new Map(distancesFrom(state, 3)).get(1)];
}

test("a +1 mount keeps others further off, and brings its rider no nearer", () => {
  for (const mount of ["dilu", "jueying", "zhuahuang-feidian"])
    expect(thereAndBack(mount)).toEqual([2, 3]);
});

test("a −1 mount brings its rider nearer, and keeps nobody off", () => {
  for (const mount of ["red-hare", "dayuan", "zixing"]) expect(thereAndBack(mount)).toEqual([1, 2]);
});

test("a mount replaces only one of its own kind", () => {
  const after = play({ 1: "jueying, wears dilu, wears red-hare" }, ["1 jueying"]);
  expect([after.worn(1), after.discards]).toEqual([["red-hare", "jueying"], ["dilu"]]);
});
