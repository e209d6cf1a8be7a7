import type { Outcome } from "../dialect.ts";
import { passingFailure } from "../errors.ts";

/** What the database's thread is asked. Each question is answered under its own id. */
export type Question =
  | { readonly type: "open"; readonly folder: string | null }
  | { readonly type: "run"; readonly statement: string; readonly parameters: readonly unknown[] }
  | { readonly type: "close" };

/** An error's own fields do not cross between threads, so they are named here. */
export interface Failure {
  readonly message: string;
  readonly code?: string;
  /** Named as postgres.js names it. */
  readonly constraint_name?: string;
}

export type Answer =
  | { readonly id: number; readonly outcome: Outcome }
  | { readonly id: number; readonly failure: Failure };

export interface Asked {
  readonly id: number;
  readonly question: Question;
}

export function failureOf(error: unknown): Failure {
  const fields = Object(error) as Record<string, string | undefined>;
  const { message = String(error), code, constraint, constraint_name = constraint } = fields;
  return { message, code, constraint_name };
}

export function answerTo(id: number, work: Promise<Outcome>): Promise<Answer> {
  return work.then(
    (outcome) => ({ id, outcome }),
    (error: unknown) => ({ id, failure: failureOf(error) }),
  );
}

export function errorOf(failure: Failure): Error {
  const Kind = passingFailure(failure.code ?? "", failure.message) ?? Error;
  return Object.assign(new Kind(failure.message), failure);
}
