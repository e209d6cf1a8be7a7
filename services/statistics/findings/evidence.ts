import { residualsOf, type Sums } from "../rate.ts";

// Whether a player differs from the rest of the club by more than luck.
// docs/dev/statistics.md has it in words.

/** One measure, over the seats with one kind of role. The club's sums include the player's. */
export interface Stratum {
  readonly own: Sums;
  readonly club: Sums;
}

export interface Evidence {
  /** The player's count and chances, in the roles that others were dealt too. */
  readonly count: number;
  readonly of: number;
  readonly matches: number;
  /** The count that the others would have had from the same chances. */
  readonly expected: number;
  /** How often luck alone gives a gap this wide, either way. */
  readonly p: number;
}

export const findingLimits = {
  /** With fewer matches that gave a chance, a measure is not tested. */
  matches: 10,
  /** The most that an average player risks of getting any finding at all. */
  risk: 0.05,
};

/** Both tails of the normal distribution, to within 2e-7 (Abramowitz and Stegun, 7.1.26). */
export function tails(z: number): number {
  const x = Math.abs(z) / Math.SQRT2;
  const t = 1 / (1 + 0.3275911 * x);
  const terms = [0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429];
  return terms.reduceRight((sum, term) => (sum + term) * t, 0) * Math.exp(-x * x);
}

/** Of one chance. It is what the club's seats show, but no less than independent chances would. */
function varianceOf(club: Sums, isAverage: boolean): number {
  const hedged = (club.count + 0.5) / (club.of + 1);
  const independent = isAverage ? hedged : hedged * (1 - hedged);
  return Math.max(independent, residualsOf(club, club.count / club.of) / club.of);
}

export function evidenceOf(strata: readonly Stratum[], isAverage: boolean): Evidence {
  const total = { count: 0, of: 0, matches: 0, expected: 0 };
  const variance = { usual: 0, own: 0, ofBaseline: 0 };
  for (const { own, club } of strata) {
    const others = club.of - own.of;
    if (own.of === 0 || others <= 0) continue;
    const rate = Math.max(0, club.count - own.count) / others;
    const usual = own.of * varianceOf(club, isAverage);
    total.count += own.count;
    total.of += own.of;
    total.matches += own.matches;
    total.expected += own.of * rate;
    variance.usual += usual;
    variance.own += residualsOf(own, rate);
    variance.ofBaseline += (usual * own.of) / others;
  }
  // The player's own scatter keeps one wild match from making a finding. Counts are whole, hence the half.
  const spread = Math.sqrt(Math.max(variance.usual, variance.own) + variance.ofBaseline);
  const gap = Math.max(0, Math.abs(total.count - total.expected) - 0.5);
  return { ...total, p: gap === 0 ? 1 : tails(gap / spread) };
}

export function isTested({ matches }: Evidence): boolean {
  return matches >= findingLimits.matches;
}

/** Those that stand once all the comparisons are allowed for, by Holm's method. */
export function convincing(all: readonly Evidence[]): Evidence[] {
  const tested = all.filter(isTested).sort((one, other) => one.p - other.p);
  const failed = tested.findIndex(({ p }, rank) => p > findingLimits.risk / (tested.length - rank));
  return failed < 0 ? tested : tested.slice(0, failed);
}
