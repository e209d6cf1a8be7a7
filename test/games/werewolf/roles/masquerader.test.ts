import { expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Masquerader 4, villagers 5 to 8, dancer 11.
const { out, fault, use, play } = sheetsOn("WWW masquerader VVVV seer witch dancer idiot");

test("he and the pack do not know each other, and he checks as a wolf", () => {
  const match = play(night({ check: 4 }));
  expect(match.knownTo(4).roles).toEqual({ 4: "masquerader" });
  expect(match.knownTo(1).roles).not.toHaveProperty("4");
  expect(use("check", night({ check: 4 }))?.finding).toBe("wolf");
});

test("he asks and masks from night 2", () => {
  expect(fault(night({ ask: 5 }))).toBe("rounds[0].night.ask too-early");
  expect(fault(night({ mask: 5 }))).toBe("rounds[0].night.mask too-early");
});

test("he is told whether a seat dances tonight", () => {
  const asked = (ask: number) => use("ask", round(), night({ dance: [5, 6, 7], ask }))?.answer;
  expect([asked(5), asked(8)]).toEqual([true, false]);
});

test("a masked seat dances as the opposite side", () => {
  const masked = (dance: number[], mask: number) => out(round(), night({ dance, mask }));
  expect(masked([5, 6, 7], 5)).toEqual({ 5: "dance 2" });
  expect(masked([1, 5, 6], 1)).toEqual({});
  expect(masked([1, 5, 6], 5)).toEqual({ 6: "dance 2" });
  expect(masked([1, 2, 4], 4)).toEqual({ 4: "dance 2" });
  expect(masked([5, 6, 7], 8)).toEqual({});
});

test("a mask changes no check, and lasts one night", () => {
  const masked = round({ dance: [9, 10, 12], mask: 5, check: 5 });
  expect(use("check", round(), masked)?.finding).toBe("good");
  expect(out(round(), masked, night({ dance: [5, 6, 7] }))).toEqual({});
});

test("neither act repeats its own seat of the night before, though each may take the other's", () => {
  const third = (acts: object) => [
    round(),
    round({ dance: [5, 6, 7], ask: 8, mask: 9 }),
    night({ dance: [1, 2, 3], ...acts }),
  ];
  expect(fault(...third({ ask: 8 }))).toBe("rounds[2].night.ask twice-running");
  expect(fault(...third({ mask: 9 }))).toBe("rounds[2].night.mask twice-running");
  expect(out(...third({ ask: 9, mask: 8 }))).toEqual({});
});

test("poison does not hurt him, but the pack's knife does, and he may explode", () => {
  expect(out(night({ poison: 4 }))).toEqual({});
  expect(out(night({ kill: 4 }))).toEqual({ 4: "knife 1" });
  expect(out(round({}, { explode: 4 }))).toEqual({ 4: "explode 1" });
});

test("he has the knife once the pack is out", () => {
  const small = sheetsOn("W masquerader VVV seer");
  expect(small.use("knife", round({}, exile(1)), night({ kill: 3 }))?.seats).toEqual([2]);
});
