import type { Outcome } from "../dialect.ts";
import { type Answer, type Asked, errorOf, type Question } from "./messages.ts";

interface Waiter {
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

/** Pairs answers with their questions, over a channel to another thread or process. */
export class Asker {
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;
  private cause: Error | null = null;

  constructor(private readonly post: (asked: Asked) => void) {}

  get stopped(): boolean {
    return this.cause !== null;
  }

  ask(question: Question): Promise<Outcome> {
    if (this.cause) return Promise.reject(this.cause);
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.post({ id, question });
      this.waiters.set(id, { resolve, reject });
    });
  }

  hear(answer: Answer): void {
    const waiter = this.waiters.get(answer.id);
    this.waiters.delete(answer.id);
    if ("outcome" in answer) waiter?.resolve(answer.outcome);
    else waiter?.reject(errorOf(answer.failure));
  }

  stop(cause: Error): void {
    this.cause ??= cause;
    for (const waiter of this.waiters.values()) waiter.reject(this.cause);
    this.waiters.clear();
  }
}
