export const fileLimits = {
  bytes: 8 * 2 ** 20,
  /** Of lists and objects within each other. */
  depth: 16,
  rounds: 100,
  asidesInRound: 2_000,
};
