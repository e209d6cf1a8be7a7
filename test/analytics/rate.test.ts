import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateOf, noSums, onceEach } from "../../services/analytics/rate.ts";
import { percent } from "../../services/games/percent.ts";

test("the interval of one win in two matches is Wilson's", () => {
  // At a rate of one half, the interval reaches z / (2 * sqrt(n + z²)) = 0.4055 either way.
  const { rate, low, high } = estimateOf(onceEach(1, 2));
  expect([rate, low.toFixed(4), high.toFixed(4)]).toEqual([0.5, "0.0945", "0.9055"]);
});

test("the ends of an interval are the rates from which the count lies 1.96 deviations away", () => {
  const counts = fc.tuple(fc.nat(5_000), fc.nat(5_000)).filter(([won, lost]) => won + lost > 0);
  fc.assert(
    fc.property(counts, ([won, lost]) => {
      const { rate, low, high } = estimateOf(onceEach(won, won + lost));
      const deviations = (end) => (rate - end) / Math.sqrt((end * (1 - end)) / (won + lost));
      if (won === 0) expect(low).toBe(0);
      else expect(deviations(low)).toBeCloseTo(1.96, 3);
      if (lost === 0) expect(high).toBe(1);
      else expect(deviations(high)).toBeCloseTo(-1.96, 3);
    }),
    { seed: 1 },
  );
});

test("four wolves who win together are one trial, not four", () => {
  const seats = { count: 4 * 6, of: 4 * 10, squares: 16 * 10, matches: 10 };
  expect(estimateOf(seats)).toEqual(estimateOf(onceEach(6, 10)));
});

test("with no chance there is no rate", () => {
  expect(estimateOf(noSums)).toBeNull();
});

test("0% is kept for never, and 100% for always", () => {
  expect([0, 0.001, 0.375, 0.999, 1].map(percent)).toEqual([0, 1, 38, 99, 100]);
});
