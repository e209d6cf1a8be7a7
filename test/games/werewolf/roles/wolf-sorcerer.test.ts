import { expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Wolf sorcerer 4, witch 10, magician 12.
const { out, fault, use } = sheetsOn("WWW wolf-sorcerer VVVV seer witch hunter magician");

test("he swaps two numbers as the magician does", () => {
  expect(out(night({ reswap: [1, 5], poison: 1 }))).toEqual({ 5: "poison 1" });
  expect(use("check", night({ reswap: [1, 5], check: 1 }))?.finding).toBe("good");
  expect(out(round({ reswap: [1, 5] }, exile(1)))).toEqual({ 1: "exile 1" });
});

test("with no limit on his numbers, so long as they live", () => {
  expect(out(round({ reswap: [1, 5] }), night({ reswap: [1, 5], kill: 1 }))).toEqual({
    5: "knife 2",
  });
  expect(fault(round({ kill: 5 }), night({ reswap: [1, 5] }))).toBe(
    "rounds[1].night.reswap seat-is-out",
  );
});

test("a named number passes through the magician's swap and then his", () => {
  const knifed = (kill: number) => out(night({ swap: [5, 6], reswap: [6, 7], kill }));
  expect([5, 6, 7].map(knifed)).toEqual([{ 7: "knife 1" }, { 5: "knife 1" }, { 6: "knife 1" }]);
  expect(out(night({ swap: [5, 6], reswap: [6, 7], kill: 5, save: true }))).toEqual({});
});

test("so equal pairs cancel", () => {
  expect(out(night({ swap: [5, 6], reswap: [6, 5], kill: 5 }))).toEqual({ 5: "knife 1" });
});
