import type { Estimate, Rate } from "./replies.ts";

/** Sums over matches. Those of two sets of matches add up to those of both. */
export interface Sums {
  readonly count: number;
  readonly of: number;
  /** Of each match's number of chances. */
  readonly squares: number;
  readonly matches: number;
}

export const noSums: Sums = { count: 0, of: 0, squares: 0, matches: 0 };

/** For what can happen once a match. */
export function onceEach(count: number, matches: number): Sums {
  return { count, of: matches, squares: matches, matches };
}

/** 95% of a normal distribution lies within this many standard deviations. */
const z = 1.959964;

/**
 * A Wilson interval, whose trials are matches and not seats: four wolves win or lose together.
 * Matches with more chances weigh more, so they are worth Kish's effective number of trials.
 */
export function estimateOf({ count, of, squares }: Sums): Estimate | null {
  if (of === 0) return null;
  const rate = count / of;
  const trials = of ** 2 / squares;
  const pull = z ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((rate * (1 - rate) + pull / 4) / trials)) / (1 + pull);
  return { rate, low: count === 0 ? 0 : centre - reach, high: count === of ? 1 : centre + reach };
}

export function rateOf(figure: string, sums: Sums = noSums): Rate {
  const { count, of, matches } = sums;
  return { figure, count, of, matches, estimate: estimateOf(sums) };
}
