import { expect, test } from "vitest";
import { night, round, sheetsOn } from "../support/rounds.ts";

// Eclipse queen 4, seer 9, witch 10, guard 11.
const { out, fault, use } = sheetsOn("WWW eclipse-queen VVVV seer witch guard prince");

test("a god's check, poison or guard on the marked seat lands on that god", () => {
  expect(use("check", night({ eclipse: 1, check: 1 }))?.finding).toBe("good");
  expect(out(night({ eclipse: 1, poison: 1 }))).toEqual({ 10: "reflect 1" });
  expect(out(night({ eclipse: 5, guard: 5, kill: 5 }))).toEqual({ 5: "knife 1" });
  expect(out(night({ eclipse: 5, guard: 5, kill: 11 }))).toEqual({});
});

test("the antidote and the knife are unaffected", () => {
  expect(out(night({ eclipse: 5, kill: 5, save: true }))).toEqual({});
  expect(out(night({ eclipse: 5, kill: 5, save: true, guard: 5 }))).toEqual({});
  expect(out(round({ eclipse: 5, kill: 5, save: true }), night({ eclipse: 6 }))).toEqual({});
});

test("she marks any seat, but not twice running", () => {
  expect(out(night({ eclipse: 4, poison: 4 }))).toEqual({ 10: "reflect 1" });
  expect(fault(round({ eclipse: 5 }), night({ eclipse: 5 }))).toBe(
    "rounds[1].night.eclipse twice-running",
  );
});

test("after the night on which it first works, her skill is gone", () => {
  for (const act of ["check", "guard", "poison"]) {
    expect(fault(round({ eclipse: 5, [act]: 5 }), round(), night({ eclipse: 6 }))).toBe(
      "rounds[2].night.eclipse skill-spent",
    );
  }
  expect(out(round({ eclipse: 5, check: 6 }), night({ eclipse: 1, poison: 1 }))).toEqual({
    10: "reflect 2",
  });
});
