/** Whole percents, but 0 and 100 are kept for never and always. */
export function percent(fraction: number): number {
  if (fraction <= 0 || fraction >= 1) return Math.round(fraction * 100);
  return Math.min(99, Math.max(1, Math.round(fraction * 100)));
}

/** Such as `21–57%`. */
export function percentRange({ low, high }: { low: number; high: number }): string {
  return `${percent(low)}–${percent(high)}%`;
}

/** A rate as a percentage, or an average as a number. */
export function writeEstimate(
  estimate: { rate: number; low: number; high: number },
  average = false,
): { value: string; interval: string } {
  const { rate, low, high } = estimate;
  if (!average) return { value: `${percent(rate)}%`, interval: percentRange(estimate) };
  return { value: rate.toFixed(2), interval: `${low.toFixed(2)}–${high.toFixed(2)}` };
}
