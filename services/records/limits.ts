import { eventLimit } from "../games/record/submit.ts";

export const fileLimits = {
  bytes: 8 * 2 ** 20,
  /** Of lists and objects within each other. */
  depth: 16,
  /** Numbers, texts, lists and objects, each of which takes memory. */
  values: 1_000_000,
  /** Of one object. */
  keys: 1_000,
  rounds: 100,
  /** Typed talk has no lower limit than the log's own. */
  asidesInRound: eventLimit,
  /** Of a scenario. */
  answers: 2_000,
  turns: 100,
};
