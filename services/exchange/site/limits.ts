export const siteLimits = {
  matches: 10_000,
  days: 1_000,
  /** A zip is built in memory, while its request waits. */
  zipMatches: 3_000,
  zipBytes: 256 * 2 ** 20,
};
