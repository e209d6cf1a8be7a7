import { expect, test } from "vitest";
import { observationsOf } from "../../../../../services/games/werewolf/coach/odds/observations.ts";
import { presets } from "../../../../../services/games/werewolf/rules/presets.ts";
import { randomMatch } from "../../support/random-match.ts";
import { lostIn, matchOf } from "./random-positions.ts";
import { keepsTruth } from "./truth.ts";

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

// The benchmark `odds-truth` asks the same of thousands of matches.
test("nor on any preset or small board, with random switches, custom rules and overruled checks", () => {
  const seeds = Array.from({ length: 2 * presets.length }, (_, seed) => seed);
  expect(seeds.flatMap((seed) => lostIn(matchOf(seed), seed, 1))).toEqual([]);
});
