import { describe, expect, test } from "vitest";
import { observationsOf } from "../../services/games/werewolf/coach/odds/observations.ts";
import { allSeats } from "../../services/games/werewolf/rules/seats.ts";
import { keepsTruth } from "../games/werewolf/coach/odds/truth.ts";
import { corpus, readReal, realMatches } from "../support/corpus.ts";

describe.runIf(corpus)("real matches", () => {
  test.each(realMatches)(
    "%s gives odds for every seat, and never rules out the true deal",
    (file) => {
      const { steps, state } = readReal(file).record;
      for (const seat of allSeats(state)) {
        // What fits at the end fitted all along. Each seat is also asked at some step on the way.
        for (const count of [steps.length, Math.ceil((steps.length * seat) / (state.seats + 1))]) {
          expect(
            keepsTruth(observationsOf(steps, seat, count), state),
            `seat ${seat}, step ${count}`,
          ).toBe(true);
        }
      }
    },
  );
});
