import type { MessagePort } from "node:worker_threads";
import { errorOf, failureOf, type SentError } from "../../../db/rpc.ts";
import { Rejection } from "../../errors/rejection.ts";
import type { Jobs } from "./jobs.ts";

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly given: readonly unknown[];
  /** The job's statements go through this, to the database of the server that asked for it. */
  readonly database: MessagePort;
  readonly replies: MessagePort;
}

/** An error loses its class between threads. */
type Thrown =
  | { readonly rejection: Pick<Rejection, "kind" | "refusal" | "path"> }
  | { readonly failure: SentError; readonly stack?: string };

export type JobReply = { readonly result: unknown } | { readonly thrown: Thrown };

export function makeThrown(error: unknown): Thrown {
  if (!(error instanceof Rejection))
    return { failure: failureOf(error), stack: Object(error).stack };
  const { kind, refusal, path } = error;
  return { rejection: { kind, refusal, path } };
}

export function parseThrown(thrown: Thrown): Error {
  if ("failure" in thrown) return Object.assign(errorOf(thrown.failure), { stack: thrown.stack });
  const { kind, refusal, path } = thrown.rejection;
  return new Rejection(kind, refusal, path);
}
