import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const shielded = "dodge, wears renwang-shield";

test("a black Slash has no effect, and no Dodge is asked for", () => {
  expect(play({ 1: "♣ slash", 2: shielded }, ["1 slash at 2"])).toMatchObject({
    hp: [4, 4, 4, 4],
    asked: [],
  });
});

test("a red Slash has its effect", () => {
  expect(play({ 1: "♦ slash", 2: shielded }, ["1 slash at 2"])).toMatchObject({
    hp: [4, 3, 4, 4],
    asked: ["2 dodge"],
  });
});
