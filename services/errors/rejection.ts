import type { Refusal } from "../engine/refusal.ts";

export type RejectionKind =
  | "invalid"
  | "unauthenticated"
  | "forbidden"
  | "missing"
  | "conflict"
  | "too-large"
  | "too-many"
  | "unavailable";

/**
 * A refusal on its way out of a service. The server turns its kind into a status, and the command
 * line into exit code 1. `path` names the place in the input, such as `rounds[1].night.save`.
 */
export class Rejection extends Error {
  constructor(
    readonly kind: RejectionKind,
    readonly refusal: Refusal,
    readonly path?: string,
  ) {
    super(refusal.message.en);
  }
}
