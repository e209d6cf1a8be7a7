import { expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Evil knight 4, seer 9, witch 10, hunter 11, guard 12.
const { out, fault, use } = sheetsOn("WWW evil-knight VVVV seer witch hunter guard");

test("he cannot explode or be knifed", () => {
  expect(fault(round({}, { explode: 4 }))).toBe("rounds[0].day.explode cannot-explode");
  expect(fault(night({ kill: 4 }))).toBe("rounds[0].night.kill knife-proof");
});

test("a god who checks or poisons him dies, each time, and the check is still answered", () => {
  expect(out(round({ check: 4 }), night({ poison: 4 }))).toEqual({
    9: "reflect 1",
    10: "reflect 2",
  });
  expect(use("check", night({ check: 4 }))?.finding).toBe("wolf");
});

test("no guard or antidote stops that, and it comes before the knife but after poison", () => {
  expect(out(night({ check: 4, guard: 9 }))).toEqual({ 9: "reflect 1" });
  expect(out(night({ check: 4, kill: 9, save: true }))).toEqual({ 9: "reflect 1" });
  expect(out(night({ check: 4, kill: 9 }))).toEqual({ 9: "reflect 1" });
  expect(out(night({ check: 4, poison: 9 }))).toEqual({ 9: "poison 1" });
});

test("guarding him does no harm", () => {
  expect(out(night({ guard: 4 }))).toEqual({});
});

test("nothing kills him at night, but a shot at dawn or an exile does", () => {
  expect(sheetsOn("W evil-knight VVV demon-hunter").out(round(), night({ hunt: 2 }))).toEqual({});
  expect(out(night({ kill: 11 }, { shots: { 11: 4 } }))).toEqual({ 4: "shot 1", 11: "knife 1" });
  expect(out(round({}, exile(4)))).toEqual({ 4: "exile 1" });
});
