import { expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Trickster 4, magician 11, prince 12.
const { out, fault, play } = sheetsOn("WWW trickster VVVV seer witch magician prince");

test("if the day's vote exiles one of his pair, the other leaves instead", () => {
  expect(out(round({ trick: [1, 5] }, exile(1)))).toEqual({ 5: "exile 1" });
  expect(out(round({ trick: [1, 5] }, exile(5)))).toEqual({ 1: "exile 1" });
  expect(out(round({ trick: [1, 5] }, exile(6)))).toEqual({ 6: "exile 1" });
});

test("it moves nothing at night, and lasts one day", () => {
  expect(out(night({ trick: [1, 5], kill: 5 }))).toEqual({ 5: "knife 1" });
  expect(out(round({ trick: [1, 5] }), round({}, exile(1)))).toEqual({ 1: "exile 2" });
});

test("ballots and runoffs are untouched, and the runoff's result is swapped", () => {
  const ballots = [{ 9: 1, 10: 6 }, { 5: 1 }];
  expect(out(round({ trick: [1, 5] }, { ballots }))).toEqual({ 5: "exile 1" });
});

test("the swap outlives him, but lapses if the other seat is out", () => {
  expect(out(round({ trick: [1, 5], poison: 4 }, exile(1)))).toEqual({
    4: "poison 1",
    5: "exile 1",
  });
  expect(out(round({ trick: [1, 5], kill: 5 }, exile(1)))).toEqual({ 1: "exile 1", 5: "knife 1" });
});

test("a result that is entered in place of the ballots is swapped; a ruling against ballots is final", () => {
  const ruling = { exiled: 1, reason: "-" };
  expect(out(round({ trick: [1, 5] }, { ruling }))).toEqual({ 5: "exile 1" });
  expect(out(round({ trick: [1, 5] }, { ...exile(1), ruling }))).toEqual({ 1: "exile 1" });
});

test("each number is swapped once a match", () => {
  expect(fault(round({ trick: [1, 5] }), night({ trick: [5, 6] }))).toBe(
    "rounds[1].night.trick seat-spent",
  );
});

test("he may not pass two nights running while two unused numbers remain", () => {
  expect(fault(round(), night())).toBe("rounds[1].night.trick idle-twice");
  expect(out(round(), round({ trick: [1, 5] }), night())).toEqual({});
  const used = [
    [1, 2],
    [3, 4],
    [5, 6],
  ].map((trick) => round({ trick }));
  expect(sheetsOn("W trickster VVVV seer").out(...used, round(), night())).toEqual({});
});

test("the same pair as the magician's undoes both swaps, and spends the numbers", () => {
  const same = { trick: [5, 1], swap: [1, 5] };
  expect(out(round(same, exile(1)))).toEqual({ 1: "exile 1" });
  expect(out(night({ ...same, kill: 5 }))).toEqual({ 5: "knife 1" });
  expect(play(night({ ...same, check: 1 })).state.acts.at(-1)?.finding).toBe("wolf");
  expect(fault(round(same), night({ swap: [5, 6] }))).toBe("rounds[1].night.swap seat-spent");
  expect(fault(round(same), night({ trick: [5, 6] }))).toBe("rounds[1].night.trick seat-spent");
});

test("pairs that share one number both work", () => {
  expect(out(round({ trick: [1, 5], swap: [5, 6], kill: 5 }, exile(1)))).toEqual({
    5: "exile 1",
    6: "knife 1",
  });
});
