import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../../services/engine/dice.ts";
import { percent } from "../../services/engine/percent.ts";
import { estimateOf, meanOf, noSums, onceEach } from "../../services/statistics/rate.ts";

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

/** Each amount is one seat's, in a match of its own. */
function sumsOf(amounts: number[]) {
  const sum = (power) => amounts.reduce((all, amount) => all + amount ** power, 0);
  return { ...onceEach(sum(1), amounts.length), countSquares: sum(2), products: sum(1) };
}

test("an average of nothing, or of one match, still has an interval", () => {
  // The ends solve (count - end)² = z² end, for a count of 0 and of 4.
  expect(meanOf(sumsOf([0, 0])).high).toBeCloseTo(3.8415 / 2, 3);
  const { rate, low, high } = meanOf(sumsOf([4]));
  expect([rate, low.toFixed(2), high.toFixed(2)]).toEqual([4, "1.56", "10.29"]);
});

test("an average's interval holds the true mean about 95% of the time, however uneven the matches", () => {
  const dice = seededDice(1);
  const amounts = [0, 0, 0, 1, 2, 3, 6, 12];
  const held = Array.from({ length: 2_000 }, () => {
    const { low, high } = meanOf(sumsOf(Array.from({ length: 40 }, () => amounts[dice(8)])));
    return low <= 3 && 3 <= high;
  });
  expect(Math.abs(held.filter(Boolean).length / held.length - 0.95)).toBeLessThan(0.02);
});
