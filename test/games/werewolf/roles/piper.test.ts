import { expect, test } from "vitest";
import { exile, night, round, sheetsOn } from "../support/rounds.ts";

// Wolves 1 and 2, villagers 3 and 4, seer 5, witch 6, piper 7.
const { fault, news, ending, winner, use } = sheetsOn("WW VV seer witch piper");
const twoNights = [round({ enchant: [1, 3] }), round({ enchant: [2, 5] })];

test("each night he may enchant one or two other seats, not yet enchanted", () => {
  expect(use("enchant", round(), night({ enchant: [3] }))?.targets).toEqual([3]);
  expect(use("enchant", night({ enchant: 3 }))?.targets).toEqual([3]);
  expect(fault(night({ enchant: [1, 2, 3] }))).toBe("rounds[0].night.enchant seat-count");
  expect(fault(night({ enchant: [7] }))).toBe("rounds[0].night.enchant own-seat");
  expect(fault(...twoNights, night({ enchant: [3] }))).toBe("rounds[2].night.enchant seat-spent");
});

test("all the enchanted then see each other", () => {
  expect(news(3, ...twoNights)).toMatchObject([{ about: "company", seats: [1, 2, 5] }]);
  expect(news(4, ...twoNights)).toEqual([]);
});

test("he wins alone once every other living seat is enchanted, by night or by day", () => {
  expect(ending(...twoNights, night({ enchant: [4, 6] }))).toMatchObject({
    winner: "other",
    winners: [7],
  });
  expect(winner(...twoNights, round({ enchant: [4] }, exile(6)))).toBe("other");
});

test("but not if he dies that night", () => {
  expect(winner(...twoNights, night({ enchant: [4, 6], kill: 7 }))).toBeNull();
});

test("nor if wolves or good win at that check, and he delays neither", () => {
  expect(ending(...twoNights, night({ enchant: [4, 6], kill: 3, poison: 4 }))).toMatchObject({
    winner: "wolves",
    winners: [1, 2],
  });
  expect(ending(...twoNights, night({ enchant: [4, 6], kill: 1, poison: 2 }))).toMatchObject({
    winner: "good",
    winners: [3, 4, 5, 6],
  });
});

test("he checks as good", () => {
  expect(use("check", night({ check: 7 }))?.finding).toBe("good");
});
