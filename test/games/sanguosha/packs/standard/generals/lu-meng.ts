import { expect, test } from "vitest";
import { play } from "../../../support/scenario.ts";

const holding = "lu-meng, 1 hp, slash, duel, dodge, dodge";
const end = { stop: "end" };

test("Restraint skips the Discard phase of a turn with no Slash", () => {
  expect(play({ 1: holding }, ["1 duel at 2"], end).handSizes[0]).toBe(3);
});

test("a Slash that he used, or only played, forfeits it", () => {
  expect(play({ 1: holding }, ["1 slash at 2"], end).handSizes[0]).toBe(1);
  expect(
    play({ 1: holding, 2: "slash" }, ["1 duel at 2", "2 slash", "1 slash"], end).handSizes[0],
  ).toBe(1);
});

test("a skipped Play phase qualifies", () => {
  expect(play({ 1: `${holding}, awaits indulgence` }, [], { phase: "start" })).toMatchObject({
    skipped: ["play"],
    handSizes: [6, 0, 0, 0],
  });
});

test("a Slash in another's turn does not count", () => {
  const after = play({ 1: "duel", 2: holding }, ["1 duel at 2", "2 slash"], { ...end, turns: 2 });
  expect(after.handSizes[1]).toBe(5);
});
