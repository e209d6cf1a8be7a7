import { expect, test } from "vitest";
import { observationsOf } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { randomMatch } from "../../support/random-match.ts";
import { bothCounts, smallMatch } from "./small-match.ts";
import { keepsTruth } from "./truth.ts";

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

test("the true deal is never ruled out, on any board, with rulings and cards entered by night", () => {
  for (let seed = 0; seed < 60; seed++) {
    const { steps, state } = randomMatch(seed);
    if (state.seats > 12) continue;
    for (const turn of [0, 1, 2]) {
      const seat = 1 + ((seed + 5 * turn) % state.seats);
      const count = Math.ceil(steps.length / (turn + 1));
      expect(
        keepsTruth(observationsOf(steps, seat, count), state),
        `seed ${seed}, seat ${seat}`,
      ).toBe(true);
    }
  }
});
