import { expect, test } from "vitest";
import { teamMatesAt } from "../../../web/features/league/match-days/team-mates.ts";

/** Each letter is a player of that team, and a dash one with none. */
function sitters(teams: string) {
  return [...teams].map((team, index) => ({ id: `${index}`, team: team === "-" ? null : team }));
}

test.each([
  ["AABBCC", "", "A", []],
  ["AABC--", "", "B", []],
  ["AABC--", "", "D", ["A"]],
  ["AAABCC", "", "B", ["A"]],
  ["AABCDE", "ABCDEF", "", []],
  ["AABCDE", "BCDEFF", "", ["A"]],
])("at %s, beside %j with %j on the bench, a swap would help %j", (own, other, bench, teams) => {
  const tables = [own, other].filter(Boolean).map(sitters);
  const mates = teamMatesAt(tables[0], tables, sitters(bench));
  expect(mates.filter(({ isAvoidable }) => isAvoidable).map(({ team }) => team)).toEqual(teams);
});
