import { expect, test } from "vitest";
import { slipsOf } from "../../../../../services/games/sanguosha/coach/playout/slips.ts";
import { readScenario } from "../../../../../services/games/sanguosha/formats/scenario/read.ts";
import { describeSlips, factsByStepOf } from "../../../../support/match-facts.ts";
import { scenarioOf } from "../../support/scenario.ts";

// Seats 1 to 4 are the Lord, the Minister, the Outlaw and the Usurper.
const rescue = (striker: number, victim: number, rescuer: number, more = {}) => {
  const seats = { [striker]: "duel", [victim]: "1 hp", [rescuer]: "peach", ...more };
  const answers = [`${striker} duel at ${victim}`, `${rescuer} peach`];
  const { record } = readScenario(scenarioOf(seats, answers, { turn: striker }));
  return describeSlips(slipsOf(factsByStepOf(record)));
};

test("an Outlaw's Peach for the Lord is an error", () => {
  expect(rescue(4, 1, 3)).toEqual(["error: peach of 3 on 1"]);
});

test("the Lord's Peach for an Outlaw is bad luck, until no other identity is left", () => {
  expect(rescue(4, 3, 1)).toEqual(["luck: peach of 1 on 3"]);
  expect(rescue(1, 3, 2, { 4: "dead" })).toEqual(["error: peach of 2 on 3"]);
});

test("a Peach for a friend, or the Usurper's for the Lord, is neither", () => {
  expect([rescue(3, 1, 2), rescue(3, 1, 4)]).toEqual([[], []]);
});
