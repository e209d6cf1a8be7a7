import type { Wording } from "./wording.ts";

/** Why something was not accepted: a stable code for programs, and words for people. */
export interface Refusal {
  readonly code: string;
  readonly message: Wording;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Decision<Fact> = { readonly ok: true; readonly facts: readonly Fact[] } | Refused;

export function accept<Fact>(...facts: Fact[]): Decision<Fact> {
  return { ok: true, facts };
}

export function refuse(refusal: Refusal): Refused {
  return { ok: false, refusal };
}

export function refusal(code: string, en: string, zh: string): Refusal {
  return { code, message: { en, zh } };
}
