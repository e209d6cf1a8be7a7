import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

test("Roar lifts the limit on Slashes", () => {
  expect(
    play({ 1: "zhang-fei, slash, slash, slash" }, ["1 slash at 2", "1 slash at 4", "1 slash at 2"])
      .hp,
  ).toEqual([4, 2, 4, 3]);
});
