import type { Strength, Strengths } from "./strength.ts";

/** As stored: the number of matches, mu and sigma after; then mu and sigma before, if it had any. */
export type Change = readonly [number, number, number, number?, number?];

/** What one match did, by the key of each strength. */
export type Changes = Readonly<Record<string, Change>>;

export function makeChanges(before: Strengths, after: Strengths): Changes {
  const entries = [...after].map(([key, { matches, mu, sigma }]) => {
    const old = before.get(key);
    return [key, old ? [matches, mu, sigma, old.mu, old.sigma] : [matches, mu, sigma]];
  });
  return Object.fromEntries(entries);
}

export function strengthAfter([matches, mu, sigma]: Change): Strength {
  return { mu, sigma, matches };
}

/** Null before a first match. */
export function strengthBefore([matches, , , mu, sigma]: Change): Strength | null {
  return mu === undefined || sigma === undefined ? null : { mu, sigma, matches: matches - 1 };
}
