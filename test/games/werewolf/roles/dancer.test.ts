import { expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { night, round, sheetsOn } from "../support/rounds.ts";

// Masquerader 4, villagers 5 to 8, witch 10, dancer 11.
const { out, fault, play } = sheetsOn("WWW masquerader VVVV seer witch dancer idiot");
const second = (acts: object) => out(round(), night(acts));

test("she dances from night 2, and then must", () => {
  expect(fault(night({ dance: [5, 6, 7] }))).toBe("rounds[0].night.dance too-early");
  expect(fault(round(), night())).toBe("rounds[1].night.dance must-act");
});

test("a dance is of three different living seats", () => {
  const dancing = (dance: number[]) => fault(round({ kill: 8 }), night({ dance }));
  expect(dancing([5, 6])).toBe("rounds[1].night.dance seat-count");
  expect(dancing([5, 6, 6])).toBe("rounds[1].night.dance seat-listed-twice");
  expect(dancing([5, 6, 8])).toBe("rounds[1].night.dance seat-is-out");
});

test("no seat dances twice", () => {
  const rounds = [round(), round({ dance: [5, 6, 7] }), round({ dance: [1, 2, 3] })];
  expect(fault(...rounds, night({ dance: [7, 8, 9] }))).toBe("rounds[3].night.dance seat-spent");
});

test("with fewer than three left who have not danced, there is no dance", () => {
  const small = sheetsOn("WW VVV dancer seer");
  expect(small.out(round({ kill: 3 }), round({ dance: [4, 5, 6], kill: 7 }), night())).toEqual({
    3: "knife 1",
    7: "knife 2",
  });
});

test("the odd one out dies, wolf or good; three of one side all live", () => {
  expect(second({ dance: [1, 5, 6] })).toEqual({ 1: "dance 2" });
  expect(second({ dance: [1, 4, 6] })).toEqual({ 6: "dance 2" });
  expect(second({ dance: [1, 2, 11] })).toEqual({ 11: "dance 2" });
  expect(second({ dance: [1, 2, 4] })).toEqual({});
  expect(second({ dance: [5, 6, 9] })).toEqual({});
});

test("the knife misses all three only if she is among them", () => {
  expect(second({ dance: [5, 6, 11], kill: 5 })).toEqual({});
  expect(second({ dance: [5, 6, 11], kill: 11 })).toEqual({});
  expect(second({ dance: [5, 6, 11], kill: 7 })).toEqual({ 7: "knife 2" });
  expect(second({ dance: [5, 6, 7], kill: 5 })).toEqual({ 5: "knife 2" });
});

test("an antidote for a seat that her dance has saved does no harm, and poison reaches a dancer", () => {
  expect(second({ dance: [5, 6, 11], kill: 5, save: true })).toEqual({});
  expect(second({ dance: [5, 6, 11], poison: 5 })).toEqual({ 5: "poison 2" });
});

test("a seat hit twice dies of poison before the dance, and of the dance before the knife", () => {
  expect(second({ dance: [1, 5, 6], poison: 1 })).toEqual({ 1: "poison 2" });
  expect(second({ dance: [1, 2, 6], kill: 6 })).toEqual({ 6: "dance 2" });
  expect(second({ dance: [1, 2, 6], kill: 6, save: true })).toEqual({ 6: "dance 2" });
});

test("poison does not hurt her, and is spent; knifed as well, she dies of the knife", () => {
  expect(out(night({ poison: 11 }))).toEqual({});
  expect(out(night({ poison: 11, kill: 11 }))).toEqual({ 11: "knife 1" });
  expect(fault(round({ poison: 11 }), night({ dance: [5, 6, 7], poison: 1 }))).toBe(
    "rounds[1].night.poison poison-spent",
  );
});

test("her dance holds on the night of her death, and there is none after it", () => {
  expect(second({ dance: [1, 5, 6], kill: 11 })).toEqual({ 1: "dance 2", 11: "knife 2" });
  expect(fault(round({ kill: 11 }), night({ dance: [5, 6, 7] }))).toBe(
    "rounds[1].night.dance role-is-out",
  );
});

test("nobody is told who dances", () => {
  const dancing = (dance: number[]) => play(round(), round({ dance }));
  expect(whoCanTell(dancing([5, 6, 7]), dancing([1, 2, 4]))).toEqual([11]);
});
