import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

test("lifts the limit on Slashes, even after the first", () => {
  expect(
    play({ 1: "slash, slash, slash, crossbow" }, [
      "1 slash at 2",
      "1 crossbow",
      "1 slash at 2",
      "1 slash at 2",
    ]).hp[1],
  ).toBe(1);
});

test("they are still counted, so the limit returns when it leaves", () => {
  const answers = ["1 slash at 2", "1 qilin-bow", "1 slash at 2"];
  expect(refusal({ 1: "slash, slash, qilin-bow, wears crossbow" }, answers)).toBe("not-offered");
});
