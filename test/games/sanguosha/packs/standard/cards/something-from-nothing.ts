import { expect, test } from "vitest";
import { scene } from "../../../support/scenario.ts";

test("its user draws 2", () => {
  expect(
    scene({ 1: "something-from-nothing" }, ["1 something-from-nothing"], {
      pile: ["peach", "duel"],
    }).hand(1),
  ).toEqual(["peach", "duel"]);
});
