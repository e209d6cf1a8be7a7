import { describe, expect, test } from "vitest";
import { whoCanTell } from "../support/paired-worlds.ts";
import { night, round, sheetsOn } from "../support/rounds.ts";

// Warden 4, seer 9, witch 10, hunter 11, dreamer 12.
const { out, fault, use, news, play } = sheetsOn("WWW warden VVVV seer witch hunter dreamer");
const first = round({ dream: 8 });
const trading = (trade: object, acts = {}, more = {}) => [
  first,
  night({ trade, dream: 7, ...acts }, more),
];

test("from night 2 he may pair two seats, each once a match, and each must choose", () => {
  const deal = { 5: "deal", 6: "deal" };
  expect(fault(night({ dream: 8, trade: deal }))).toBe("rounds[0].night.trade too-early");
  expect(fault(...trading({ 5: "deal" }))).toBe("rounds[1].night.trade seat-count");
  expect(fault(...trading({ 5: "deal", 6: null }))).toBe("rounds[1].night.trade must-act");
  expect(
    fault(
      first,
      round({ dream: 7, trade: deal }),
      night({ dream: 8, trade: { 6: "deal", 9: "deal" } }),
    ),
  ).toBe("rounds[2].night.trade seat-spent");
});

test("the two learn each other's number, and not each other's choice", () => {
  expect(news(5, ...trading({ 5: "deal", 6: "deal" }))).toMatchObject([
    { about: "company", seats: [6] },
  ]);
  const [deals, betrays] = ["deal", "betray"].map((choice) =>
    play(...trading({ 5: choice, 6: choice })),
  );
  expect(whoCanTell(deals, betrays)).toEqual([5, 6]);
});

describe("two others who both deal", () => {
  test("are missed by knife and poison", () => {
    expect(out(...trading({ 5: "deal", 6: "deal" }, { kill: 5, poison: 6 }))).toEqual({});
  });

  test("still die of a dream", () => {
    expect(out(...trading({ 5: "deal", 8: "deal" }, { dream: 8 }))).toEqual({ 8: "dream 2" });
    expect(out(...trading({ 5: "deal", 7: "deal" }, { kill: 12 }))).toEqual({
      7: "dream 2",
      12: "knife 2",
    });
  });
});

describe("two others who both betray", () => {
  const betray = (one: number, other: number) => ({ [one]: "betray", [other]: "betray" });

  test("have their own check, poison or dream land on each other", () => {
    expect(use("check", ...trading(betray(1, 9), { check: 5 }))).toMatchObject({
      target: 5,
      finding: "wolf",
    });
    expect(out(...trading(betray(5, 10), { poison: 1 }))).toEqual({ 5: "poison 2" });
    expect(out(...trading(betray(5, 12), { kill: 5 }))).toEqual({});
    expect(out(...trading(betray(5, 12), { kill: 7 }))).toEqual({ 7: "knife 2" });
  });

  test("move no other seat's skill, and neither the knife nor the antidote", () => {
    expect(out(...trading(betray(5, 6), { poison: 5 }))).toEqual({ 5: "poison 2" });
    expect(out(...trading(betray(1, 5), { kill: 6 }))).toEqual({ 6: "knife 2" });
    expect(out(...trading(betray(5, 10), { kill: 6, save: true }))).toEqual({});
  });

  test("count dreaming twice where the dream landed", () => {
    expect(out(...trading(betray(8, 12)))).toEqual({ 8: "dream 2" });
    expect(out(...trading(betray(5, 12), { dream: 8 }))).toEqual({});
    const moved = round({ trade: betray(5, 12), dream: 7 });
    expect(out(first, moved, night({ dream: 5 }))).toEqual({ 5: "dream 3" });
    expect(out(first, moved, night({ dream: 7 }))).toEqual({});
  });
});

test("of two others who differ the dealer dies, even if dreaming or saved, and has no shot", () => {
  expect(out(...trading({ 5: "betray", 7: "deal" }))).toEqual({ 7: "trade 2" });
  expect(out(...trading({ 5: "deal", 6: "betray" }, { kill: 5, save: true }))).toEqual({
    5: "trade 2",
  });
  expect(fault(...trading({ 5: "betray", 11: "deal" }, { kill: 11 }, { shots: { 11: 1 } }))).toBe(
    "rounds[1].shots no-death-skill",
  );
});

test("a dreamer who dies of a trade takes the dreaming seat along", () => {
  expect(out(...trading({ 1: "betray", 12: "deal" }))).toEqual({ 7: "dream 2", 12: "trade 2" });
});

test("paired himself, he dies if the choices match, and the other if they differ", () => {
  expect(out(...trading({ 4: "deal", 5: "deal" }))).toEqual({ 4: "trade 2" });
  expect(out(...trading({ 4: "betray", 5: "betray" }))).toEqual({ 4: "trade 2" });
  expect(out(...trading({ 4: "deal", 5: "betray" }))).toEqual({ 5: "trade 2" });
  expect(out(...trading({ 4: "betray", 5: "deal" }))).toEqual({ 5: "trade 2" });
});

test("and then nothing else applies", () => {
  expect(out(...trading({ 4: "deal", 5: "deal" }, { kill: 5 }))).toEqual({
    4: "trade 2",
    5: "knife 2",
  });
  expect(out(...trading({ 4: "betray", 10: "betray" }, { poison: 1 }))).toEqual({
    1: "poison 2",
    4: "trade 2",
  });
});
