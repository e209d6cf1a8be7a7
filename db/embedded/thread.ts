import { Worker } from "node:worker_threads";
import type { Engine, Outcome } from "../dialect.ts";
import type { Answer, Question } from "./messages.ts";

interface Waiter {
  resolve(outcome: Outcome): void;
  reject(error: Error): void;
}

const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js";

/** Runs PGlite on a thread of its own, where a long query holds up no socket. */
export async function startThread(folder: string | null): Promise<Engine> {
  const worker = new Worker(new URL(entry, import.meta.url), { execArgv: [] });
  const waiters = new Map<number, Waiter>();
  let lastId = 0;
  let stopped: Error | null = null;

  const stop = (error: Error): void => {
    stopped ??= error;
    for (const waiter of waiters.values()) waiter.reject(stopped);
    waiters.clear();
  };
  worker.on("error", stop);
  worker.on("exit", () => stop(new Error("The embedded database has stopped.")));
  worker.on("message", (answer: Answer) => {
    const waiter = waiters.get(answer.id);
    waiters.delete(answer.id);
    if ("outcome" in answer) waiter?.resolve(answer.outcome);
    else waiter?.reject(Object.assign(new Error(), answer.failure));
  });

  const ask = (question: Question): Promise<Outcome> => {
    if (stopped) return Promise.reject(stopped);
    const id = ++lastId;
    return new Promise((resolve, reject) => {
      worker.postMessage({ id, question });
      waiters.set(id, { resolve, reject });
    });
  };

  try {
    await ask({ type: "open", folder });
  } catch (error) {
    await worker.terminate();
    throw error;
  }
  return {
    run: (statement, parameters) => ask({ type: "run", statement, parameters }),
    async close() {
      try {
        if (!stopped) await ask({ type: "close" });
      } finally {
        await worker.terminate();
      }
    },
  };
}
