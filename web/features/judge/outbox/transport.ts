import type { Typed } from "../../../../services/engine/contract.ts";
import type { Submission } from "../../../../services/engine/history/events.ts";
import type { LogUpdate } from "./local-log.ts";

/** Why sending has stopped until the judge decides what to do. */
export type Halt =
  | { readonly why: "taken-over" | "signed-out" }
  | { readonly why: "refused"; readonly message: string };

/** `unreachable` means that the same request may yet succeed, or has already. */
export type Delivery<Command = Typed, Fact = Typed> =
  { readonly update: LogUpdate<Command, Fact> } | { readonly halt: Halt } | "unreachable";

/** The way to the server. It never throws. */
export interface Transport<Command, Fact> {
  send(submission: Submission<Command>): Promise<Delivery<Command, Fact>>;
  /** The log, less its first `after` events. */
  read(after: number): Promise<Delivery<Command, Fact>>;
}

/** Milliseconds before the next try: soon at first, and never long, as a table is waiting. */
export function retryDelay(failures: number): number {
  return Math.min(250 * 2 ** failures, 4_000);
}
