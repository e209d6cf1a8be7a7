import { expect, test } from "vitest";
import { standard, table } from "../support/match.ts";

const match = table(standard, { sheriff: false });

/** Whom the pack knifes, under twenty different throws of the dice. */
function victims(picks, rules = {}) {
  const awake = table(standard, rules).night({}, "werewolf");
  const targets = Array.from({ length: 20 }, (_, seed) => {
    const { facts } = awake.decide({ type: "pack-picks", picks }, seed);
    return facts.find((fact) => fact.type === "acted")?.act.target ?? null;
  });
  return new Set(targets);
}

test("the pack knifes one living seat, a wolf included, or nobody (空刀)", () => {
  expect(match.night({ kill: 1 }).out).toEqual({ 1: "knife" });
  expect(match.night().out).toEqual({});
  const again = match.night({ kill: 5 }).exile(null).night({}, "werewolf");
  expect(again.refusalOf({ type: "act", skill: "knife", target: 5 })).toBe("seat-is-out");
});

test("a pack that disagrees knifes its plurality's choice, and draws lots in a tie", () => {
  expect(victims({ 1: 5, 2: 5, 3: 6, 4: 7 })).toEqual(new Set([5]));
  expect(victims({ 1: 5, 2: 5, 3: 6, 4: 6 })).toEqual(new Set([5, 6]));
});

test("under no-kill, only a pack that agrees knifes", () => {
  const rules = { packDisagrees: "no-kill" };
  expect(victims({ 1: 5, 2: 5, 3: 5, 4: 6 }, rules)).toEqual(new Set([null]));
  expect(victims({ 1: 5, 2: 5, 3: 5, 4: 5 }, rules)).toEqual(new Set([5]));
});

test("only the living wolves pick", () => {
  const awake = match.night().exile(1).night({}, "werewolf");
  expect(awake.refusalOf({ type: "pack-picks", picks: { 1: 5 } })).toBe("not-in-pack");
  expect(awake.refusalOf({ type: "pack-picks", picks: { 6: 5 } })).toBe("not-in-pack");
});
