/** Points are stored and added as whole thousandths, so that every sum is exact. */
export type Thousandths = number;

/** No single amount is further from zero. */
export const mostPoints = 10_000;

/** Null for what is too large or too fine. A spreadsheet's 0.30000000000000004 is 0.3. */
export function parsePoints(points: number): Thousandths | null {
  const thousandths = Math.round(points * 1000);
  const isExact = Math.abs(points * 1000 - thousandths) < 1e-6;
  return isExact && Math.abs(points) <= mostPoints ? thousandths + 0 : null;
}

/** For an amount that has been checked already. */
export function inThousandths(points: number): Thousandths {
  return Math.round(points * 1000) + 0;
}

export function inPoints(thousandths: Thousandths): number {
  return thousandths / 1000;
}
