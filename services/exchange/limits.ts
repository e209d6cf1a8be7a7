import { mostEvents } from "../engine/history/capacity.ts";

/** Wide enough for the sheet of a full log, so that whatever is exported can be imported. */
export const fileLimits = {
  /** A log's characters take up to three bytes each. */
  bytes: 48 * 2 ** 20,
  /** Of lists and objects within each other. */
  depth: 16,
  /** Numbers, texts, lists and objects, each of which takes memory. */
  values: 500_000,
  /** Of one object. */
  keys: 1_000,
  rounds: mostEvents,
  events: mostEvents,
  /** Of a scenario. */
  answers: 2_000,
  turns: 100,
};
