import { expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Seer 9, witch 10, magician 11, hunter 12, guard 13.
const { out, fault, use, news, play } = sheetsOn("WWWW VVVV seer witch magician hunter guard");

test("the knife, poison and guard aimed at one number land on the other", () => {
  expect(out(night({ swap: [5, 1], kill: 5 }))).toEqual({ 1: "knife 1" });
  expect(out(night({ swap: [1, 5], poison: 1 }))).toEqual({ 5: "poison 1" });
  expect(out(night({ swap: [5, 6], kill: 5, guard: 5 }))).toEqual({});
  expect(out(night({ swap: [5, 6], kill: 5, guard: 6 }))).toEqual({ 6: "knife 1" });
});

test("a check is answered for the other number, and the seer is not told", () => {
  expect(use("check", night({ swap: [1, 5], check: 1 }))).toMatchObject({
    target: 1,
    finding: "good",
  });
  expect(use("check", night({ swap: [1, 9], check: 1 }))?.finding).toBe("good");
  expect(whoCanTell(play(night({ swap: [5, 6], check: 5 })), play(night({ check: 5 })))).toEqual([
    11,
  ]);
});

test("the witch is shown the number that the pack named, and her antidote follows the knife", () => {
  const acts = { swap: [5, 6], kill: 5, save: true };
  expect(news(10, night(acts))).toEqual([{ about: "knife", seat: 5 }]);
  expect(out(night(acts))).toEqual({});
  expect(out(night({ ...acts, guard: 5 }))).toEqual({ 6: "knife 1" });
});

test("self-saving is judged by the number shown", () => {
  expect(out(night({ swap: [5, 10], kill: 5, save: true }))).toEqual({});
  expect(fault(night({ swap: [5, 10], kill: 10, save: true }))).toBe(
    "rounds[0].night.save no-self-save",
  );
});

test("limits apply to the numbers named", () => {
  const swapped = round({ swap: [5, 6], guard: 5 });
  expect(fault(swapped, night({ guard: 5 }))).toBe("rounds[1].night.guard guarded-twice");
  expect(out(swapped, night({ guard: 6, kill: 6 }))).toEqual({});
});

test("shots and ballots do not move, and a swap lasts one night", () => {
  expect(out(round({ swap: [1, 5] }, exile(1)))).toEqual({ 1: "exile 1" });
  expect(out(night({ swap: [1, 5], kill: 12 }, { shots: { 12: 1 } }))).toEqual({
    1: "shot 1",
    12: "knife 1",
  });
  expect(out(round({ swap: [1, 5] }), night({ kill: 5 }))).toEqual({ 5: "knife 2" });
});

test("a hunter whom poison reaches by a swap is shown that he cannot shoot", () => {
  expect(news(12, night({ swap: [1, 12], poison: 1 }))).toEqual([{ about: "shot", ready: false }]);
});

test("he swaps two living numbers, his own allowed, each once a match", () => {
  expect(out(night({ swap: [11, 1], kill: 11 }))).toEqual({ 1: "knife 1" });
  expect(fault(night({ swap: [5] }))).toBe("rounds[0].night.swap seat-count");
  expect(fault(night({ swap: [5, 5] }))).toBe("rounds[0].night.swap seat-listed-twice");
  expect(fault(round({ kill: 5 }), night({ swap: [5, 6] }))).toBe(
    "rounds[1].night.swap seat-is-out",
  );
  expect(fault(round({ swap: [5, 6] }), round(), night({ swap: [6, 7] }))).toBe(
    "rounds[2].night.swap seat-spent",
  );
});
