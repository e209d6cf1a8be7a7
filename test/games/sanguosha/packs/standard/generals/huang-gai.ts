import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

test("Self-Injury trades 1 HP for two cards, any number of times, and is no damage", () => {
  const after = play({ 1: "huang-gai" }, ["1 self-injury", "1 self-injury"]);
  expect([after.hp[0], after.handSizes[0], after.all("damaged")]).toEqual([2, 4, []]);
});

test("he is dying before he draws, and draws once he is saved", () => {
  const after = play({ 3: "huang-gai, 1 hp", 4: "peach" }, ["3 self-injury", "4 peach"], {
    turn: 3,
    pile: ["peach"],
  });
  expect(after).toMatchObject({ asked: ["4 peach"], hp: [4, 4, 1, 4], handSizes: [0, 0, 2, 0] });
});

test("if he dies of it as an Outlaw, nobody draws", () => {
  expect(play({ 3: "huang-gai, 1 hp" }, ["3 self-injury"], { turn: 3 })).toMatchObject({
    deaths: [[3, null]],
    handSizes: [0, 0, 0, 0],
  });
});
