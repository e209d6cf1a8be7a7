import type { Estimate, Rate } from "./replies.ts";

/** Sums over matches. Those of two sets of matches add up to those of both. */
export interface Sums {
  readonly count: number;
  readonly of: number;
  /** Of each match's number of chances. */
  readonly squares: number;
  readonly matches: number;
  /** For an average, or a table by seat: of each match's count, and of its count times its chances. */
  readonly countSquares?: number;
  readonly products?: number;
}

export const noSums: Sums = { count: 0, of: 0, squares: 0, matches: 0 };

export function addSums(one: Sums, other: Sums = noSums): Sums {
  const names = Object.keys({ ...one, ...other }) as (keyof Sums)[];
  const added = names.map((name) => [name, (one[name] ?? 0) + (other[name] ?? 0)]);
  return { ...noSums, ...Object.fromEntries(added) };
}

/** The sum of the squares by which each match's count misses `mean` times its chances. */
export function residualsOf(
  { squares, countSquares = 0, products = 0 }: Sums,
  mean: number,
): number {
  return countSquares - 2 * mean * products + mean ** 2 * squares;
}

/** For what can happen once a match. */
export function onceEach(count: number, matches: number): Sums {
  return { count, of: matches, squares: matches, matches };
}

/** 95% of a normal distribution lies within this many standard deviations. */
export const z95 = 1.959964;

/**
 * A Wilson interval, whose trials are matches and not seats: four wolves win or lose together.
 * Matches with more chances weigh more, so they are worth Kish's effective number of trials.
 */
export function estimateOf({ count, of, squares }: Sums): Estimate | null {
  if (of === 0) return null;
  const rate = count / of;
  const trials = of ** 2 / squares;
  const pull = z95 ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (z95 * Math.sqrt((rate * (1 - rate) + pull / 4) / trials)) / (1 + pull);
  return { rate, low: count === 0 ? 0 : centre - reach, high: count === of ? 1 : centre + reach };
}

/** How many times more the matches' amounts vary than a Poisson count would. At least 1. */
function dispersionOf(sums: Sums): number {
  const { count, of, matches } = sums;
  if (matches < 2 || count === 0) return 1;
  return Math.max(1, (residualsOf(sums, count / of) * matches) / (matches - 1) / count);
}

/**
 * The score interval of a Poisson count, widened by how much the matches differ. Like Wilson's, it
 * never goes below 0, and keeps a width where there is one match or nothing happened.
 */
export function meanOf(sums: Sums): Estimate | null {
  const { count, of } = sums;
  if (of === 0) return null;
  const pull = z95 ** 2 * dispersionOf(sums);
  const centre = count + pull / 2;
  const reach = Math.sqrt(pull * (count + pull / 4));
  return {
    rate: count / of,
    low: count === 0 ? 0 : (centre - reach) / of,
    high: (centre + reach) / of,
  };
}

export function rateOf(figure: string, isAverage: boolean, sums: Sums = noSums): Rate {
  const { count, of, matches } = sums;
  if (isAverage) return { figure, count, of, matches, average: true, estimate: meanOf(sums) };
  return { figure, count, of, matches, estimate: estimateOf(sums) };
}
