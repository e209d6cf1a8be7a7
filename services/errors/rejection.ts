import { type Refusal, refusal } from "../engine/refusal.ts";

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

/** Declares a rejection once, to be thrown wherever it applies: `throw noSuchMatch()`. */
export function rejection(
  kind: RejectionKind,
  code: string,
  en: string,
  zh: string,
  usualPath?: string,
): (path?: string) => Rejection {
  return (path = usualPath) => new Rejection(kind, refusal(code, en, zh), path);
}
