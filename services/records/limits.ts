export const fileLimits = {
  bytes: 2 * 2 ** 20,
  /** Of lists and objects within each other. */
  depth: 16,
  /** Numbers, texts, lists and objects, each of which takes memory. */
  values: 100_000,
  /** Of one object. */
  keys: 1_000,
  rounds: 100,
  /** Fewer than a log may have, since a match is stored, and later read, in one go. */
  events: 3_000,
  /** Of a scenario. */
  answers: 2_000,
  turns: 100,
};
