import { expect, test } from "vitest";
import { night, round, sheetsOn } from "../support/rounds.ts";

// Demon hunter 11, guard 12.
const { out, fault } = sheetsOn("WWW wolf-king VVVV seer witch demon-hunter guard");
const second = (acts: object) => out(round(), night(acts));

test("from night 2 he may hunt another seat", () => {
  expect(fault(night({ hunt: 1 }))).toBe("rounds[0].night.hunt too-early");
  expect(fault(round(), night({ hunt: 11 }))).toBe("rounds[1].night.hunt own-seat");
  expect(second({})).toEqual({});
});

test("a wolf dies; otherwise he does, and no guard or antidote stops either", () => {
  expect(second({ hunt: 1, guard: 1 })).toEqual({ 1: "hunt 2" });
  expect(second({ hunt: 5, guard: 11 })).toEqual({ 11: "hunt 2" });
  expect(second({ hunt: 5, kill: 11, save: true })).toEqual({ 11: "hunt 2" });
});

test("his hunt holds on the night that he is knifed", () => {
  expect(second({ hunt: 1, kill: 11 })).toEqual({ 1: "hunt 2", 11: "knife 2" });
});

test("a seat hit twice dies of poison before the hunt, and of the hunt before the knife", () => {
  expect(second({ hunt: 1, poison: 1 })).toEqual({ 1: "poison 2" });
  expect(second({ hunt: 1, kill: 1 })).toEqual({ 1: "hunt 2" });
});

test("a hunted wolf king has no shot", () => {
  expect(fault(round(), night({ hunt: 4 }, { shots: { 4: 9 } }))).toBe(
    "rounds[1].shots no-death-skill",
  );
});

test("poison does not hurt him", () => {
  expect(second({ poison: 11 })).toEqual({});
  expect(second({ poison: 11, hunt: 5 })).toEqual({ 11: "hunt 2" });
});
