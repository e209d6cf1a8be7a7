import type { SqlEngine, StatementResult } from "./dialect.ts";
import { transientFailure } from "./errors.ts";

// Calls to a database that another thread or process holds.

export type EngineCall =
  | { readonly type: "open"; readonly folder: string | null }
  | { readonly type: "run"; readonly statement: string; readonly parameters: readonly unknown[] }
  | { readonly type: "close" };

/** An error's own fields do not cross between threads, so they are named here. */
export interface SentError {
  readonly message: string;
  readonly code?: string;
  /** Named as postgres.js names it. */
  readonly constraint_name?: string;
}

export type RpcResponse =
  | { readonly id: number; readonly result: StatementResult }
  | { readonly id: number; readonly failure: SentError };

export interface RpcRequest {
  readonly id: number;
  readonly call: EngineCall;
}

export function failureOf(error: unknown): SentError {
  const fields = Object(error) as Record<string, string | undefined>;
  const { message = String(error), code, constraint, constraint_name = constraint } = fields;
  return { message, code, constraint_name };
}

export function responseTo(id: number, work: Promise<StatementResult>): Promise<RpcResponse> {
  return work.then(
    (result) => ({ id, result }),
    (error: unknown) => ({ id, failure: failureOf(error) }),
  );
}

export function errorOf(failure: SentError): Error {
  const Kind = transientFailure(failure.code ?? "", failure.message) ?? Error;
  return Object.assign(new Kind(failure.message), failure);
}

interface Waiter {
  resolve(result: StatementResult): void;
  reject(error: Error): void;
}

/** Pairs responses with their requests. */
export class RpcClient {
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;
  private cause: Error | null = null;

  readonly run: SqlEngine["run"] = (statement, parameters) => {
    return this.send({ type: "run", statement, parameters });
  };

  constructor(private readonly post: (request: RpcRequest) => void) {}

  get stopped(): boolean {
    return this.cause !== null;
  }

  send(call: EngineCall): Promise<StatementResult> {
    if (this.cause) return Promise.reject(this.cause);
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.post({ id, call });
      this.waiters.set(id, { resolve, reject });
    });
  }

  receive(response: RpcResponse): void {
    const waiter = this.waiters.get(response.id);
    this.waiters.delete(response.id);
    if ("result" in response) waiter?.resolve(response.result);
    else waiter?.reject(errorOf(response.failure));
  }

  stop(cause: Error): void {
    this.cause ??= cause;
    for (const waiter of this.waiters.values()) waiter.reject(this.cause);
    this.waiters.clear();
  }
}
