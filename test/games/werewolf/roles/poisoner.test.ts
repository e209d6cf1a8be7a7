import { expect, test } from "vitest";
import { night, round, sheetsOn } from "../support/rounds.ts";

const { out, fault, news } = sheetsOn("WW VVV poisoner hunter guard");

test("he has one poison a match, for any night, and the guard does not stop it", () => {
  expect(out(night({ poison: 1, guard: 1 }))).toEqual({ 1: "poison 1" });
  expect(out(round(), night({ poison: 6 }))).toEqual({ 6: "poison 2" });
  expect(fault(round({ poison: 3 }), night({ poison: 1 }))).toBe(
    "rounds[1].night.poison skill-spent",
  );
});

test("a hunter whom he poisons does not shoot", () => {
  expect(fault(night({ kill: 7, poison: 7 }, { shots: { 7: 1 } }))).toBe(
    "rounds[0].shots poisoned-hunter",
  );
});

test("he is not shown the knife, and has no antidote", () => {
  expect(news(6, night({ kill: 3 }))).toEqual([]);
  expect(fault(night({ kill: 3, save: true }))).toBe("rounds[0].night.save not-on-board");
});

test("his key is `venom` only on a board that has a witch too", () => {
  expect(fault(night({ venom: 1 }))).toBe("rounds[0].night.venom not-on-board");
  const both = sheetsOn("WWW VVV poisoner witch");
  expect(both.out(night({ poison: 1, venom: 2 }))).toEqual({ 1: "poison 1", 2: "poison 1" });
  expect(both.use("venom", night({ poison: 1, venom: 2 }))?.target).toBe(2);
});
