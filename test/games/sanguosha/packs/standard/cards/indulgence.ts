import { expect, test } from "vitest";
import { play, refusal } from "../../../support/scenario.ts";

const turn = (card, answers = []) =>
  play({ 1: "awaits indulgence, cancel-all, peach, peach" }, answers, {
    phase: "start",
    pile: [card],
  });

test("is placed at any distance, with no window", () => {
  const after = play({ 1: "indulgence", 3: "cancel-all" }, ["1 indulgence at 3"]);
  expect([after.awaiting(3), after.asked]).toEqual([["indulgence"], []]);
});

test("is not for its user, nor for one who has it already", () => {
  expect(refusal({ 1: "indulgence" }, ["1 indulgence at 1"])).toBe("wrong-targets");
  expect(refusal({ 1: "indulgence", 2: "awaits indulgence" }, ["1 indulgence at 2"])).toBe(
    "wrong-targets",
  );
});

test("skips the Play phase and no other, unless the judgement is a heart", () => {
  expect(turn("diamond")).toMatchObject({
    skipped: ["play"],
    asked: ["window 1", "1 discard"],
    handSizes: [4, 0, 0, 0],
  });
  expect(turn("heart")).toMatchObject({ skipped: [], discards: ["slash", "indulgence"] });
});

test("when cancelled, it is discarded with no judgement", () => {
  expect(turn("spade", ["1 cancel-all"])).toMatchObject({
    skipped: [],
    judged: [],
    discards: ["cancel-all", "indulgence"],
  });
});
