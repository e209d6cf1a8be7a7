import { Worker } from "node:worker_threads";
import type { Engine } from "../dialect.ts";
import { Asker } from "./asker.ts";
import type { Answer } from "./messages.ts";

const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js";

export interface Thread extends Engine {
  hasStopped(): boolean;
}

/** Runs PGlite on a thread of its own, where a long query holds up no socket. */
export async function startThread(folder: string | null): Promise<Thread> {
  const worker = new Worker(new URL(entry, import.meta.url), { execArgv: [] });
  const asker = new Asker((asked) => worker.postMessage(asked));
  worker.on("error", (error) => asker.stop(error));
  worker.on("exit", () => asker.stop(new Error("The embedded database has stopped.")));
  worker.on("message", (answer: Answer) => asker.hear(answer));

  try {
    await asker.ask({ type: "open", folder });
  } catch (error) {
    await worker.terminate();
    throw error;
  }
  return {
    run: (statement, parameters) => asker.ask({ type: "run", statement, parameters }),
    hasStopped: () => asker.stopped,
    async close() {
      try {
        if (!asker.stopped) await asker.ask({ type: "close" });
      } finally {
        await worker.terminate();
      }
    },
  };
}
