import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

test("its user draws 2", () => {
  expect(
    play({ 1: "something-from-nothing" }, ["1 something-from-nothing"], {
      pile: ["peach", "duel"],
    }).hand(1),
  ).toEqual(["peach", "duel"]);
});
