import { describe, expect, test } from "vitest";
import { cardsOf } from "../support/match.ts";
import { faultOf, outcome, sheetOf } from "../support/sheets.ts";

function sheetOn(layout: string, ...rounds: object[]) {
  const seats = cardsOf(layout).map(({ role }, index) => ({ seat: index + 1, role }));
  return sheetOf(rounds, { seats, rules: { sheriff: false } });
}

const quiet = { ballots: [{}] };
const knights = (day: object) => {
  return sheetOn("WW white-wolf-king VV seer knight", { night: {}, day });
};
const mechanical = (first: object, second: object) => {
  const layout = "W mechanical-wolf VV half-blood psychic guard";
  return sheetOn(layout, { night: first, day: quiet }, { night: second });
};
const night = (layout: string, choices: object) => sheetOn(layout, { night: choices });

test("a lost duel, an explosion and a taken seat are played in that order", () => {
  expect(outcome(knights({ take: 4, explode: 3, duel: 5 })).out).toEqual([
    { seat: 7, round: 1, cause: "duel" },
    { seat: 3, round: 1, cause: "explode" },
    { seat: 4, round: 1, cause: "taken" },
  ]);
});

test("`copied` is whichever skill was learned", () => {
  expect(outcome(mechanical({ learn: 7 }, { kill: 3, copied: 3 })).out).toEqual([]);
  expect(outcome(mechanical({ learn: 6 }, { kill: 3, copied: 3 })).out).toHaveLength(1);
});

describe("a fault is named with its place", () => {
  test.each([
    ["rounds[0].day.take take-alone", knights({ take: 4 })],
    ["rounds[0].day.take cannot-take", knights({ explode: 1, take: 4 })],
    ["rounds[0].day.explode cannot-explode", knights({ explode: 6, take: 4 })],
    ["rounds[0].day.ballots[0] day-over", knights({ duel: 1, ...quiet })],
    ["rounds[0].day.duel own-seat", knights({ duel: 7 })],
    ["rounds[0].day.duel not-on-board", sheetOn("WW VVV seer", { night: {}, day: { duel: 1 } })],
    ["rounds[0].night.charm not-on-board", night("WW VVV seer", { charm: 3 })],
    ["rounds[0].night.commune not-on-board", night("WW VVV psychic", { commune: 3 })],
    ["rounds[0].night.dream must-act", night("WW VVV dreamer", {})],
    ["rounds[0].night.kill blocked", night("W nightmare VVV seer", { fear: 1, kill: 3 })],
    ["rounds[0].night.check blocked", night("W nightmare VVV seer", { fear: 6, check: 3 })],
    ["rounds[0].night.kill knife-proof", night("W wolf-beauty VVV seer", { kill: 2 })],
    ["rounds[0].night.copied one-skill", mechanical({ learn: 7, copied: 3 }, {})],
    ["rounds[1].night.copied not-learned", mechanical({ learn: 3 }, { copied: 3 })],
    ["rounds[1].night.copied not-alone", mechanical({ learn: 1 }, { copied: 3 })],
    ["rounds[1].night.learn skill-spent", mechanical({ learn: 3 }, { learn: 7 })],
    ["rounds[1].night.model first-night-only", mechanical({}, { model: 3 })],
  ])("%s", (fault, sheet) => {
    expect(faultOf(sheet)).toBe(fault);
  });
});
