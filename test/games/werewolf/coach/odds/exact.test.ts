import { expect, test } from "vitest";
import { builtInRoles } from "../../../../../services/games/werewolf/roles/index.ts";
import { cardsOf } from "../../support/match.ts";
import { exactBoards, looseBoards, smallBoards } from "./small-boards.ts";
import { bothCounts, disagreements, smallMatch } from "./small-match.ts";

// The benchmark `odds-exact` makes the same comparison on many more matches, and longer ones.
test.each([
  ["W VVV witch idiot", 2],
  ["WW VVV witch", 5],
  ["WW VVV guard", 1],
  ["WW VVV dreamer", 3],
  ["W wolf-beauty VVV knight", 4],
  ["W gargoyle VVV gravekeeper", 6],
  ["W hidden-wolf VVV crow", 7],
  ["W nightmare VVV hunter", 8],
  ["W mechanical-wolf VVV psychic", 9],
])("on %s, each count at each step is the brute force's", (layout, seed) => {
  const match = smallMatch(layout, seed, 2);
  const holders = Object.entries(match.state.roles).filter(
    ([, role]) => layout.endsWith(role) || role === "werewolf",
  );
  for (const [seat] of holders) {
    const counts = bothCounts(match, Number(seat));
    expect(counts.length).toBeGreaterThan(3);
    for (const { solved, forced, steps } of counts)
      expect(solved, `seat ${seat}, step ${steps}`).toEqual(forced);
  }
});

test("every built-in role is on a small board", () => {
  const dealt = smallBoards.flatMap(([layout]) => cardsOf(layout).map(({ role }) => role));
  expect(builtInRoles.map(({ id }) => id).filter((id) => !dealt.includes(id))).toEqual([]);
});

/** As the holder of the layout's card at this place. */
function countsOn(layout: string, rules, seed: number, place: number) {
  const match = smallMatch(layout, seed, 2, rules);
  const card = cardsOf(layout).at(place)?.role;
  const [seat] = Object.entries(match.state.roles).find(([, role]) => role === card) ?? [];
  const counts = bothCounts(match, Number(seat));
  expect(counts.length).toBeGreaterThan(3);
  return counts;
}

test.each(exactBoards.map(([layout, rules = {}], seed) => [layout, rules, seed] as const))(
  "on %s with %j, nothing is dropped and each count is the brute force's",
  (layout, rules, seed) => {
    const counts = countsOn(layout, rules, seed, -1);
    expect(counts.flatMap(({ caveats }) => caveats)).toEqual([]);
    expect(disagreements(counts)).toEqual([]);
  },
);

test.each(looseBoards.map(([layout, rules = {}], seed) => [layout, rules, seed] as const))(
  "on %s with %j, each count takes in the brute force's, and names what it drops",
  (layout, rules, seed) => {
    const counts = countsOn(layout, rules, seed, 0);
    expect(counts.filter(({ caveats }) => caveats.length === 0)).toEqual([]);
    expect(disagreements(counts)).toEqual([]);
  },
);
