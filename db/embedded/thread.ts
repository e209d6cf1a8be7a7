import { Worker } from "node:worker_threads";
import type { SqlEngine } from "../dialect.ts";
import type { RpcResponse } from "../rpc.ts";
import { RpcClient } from "../rpc.ts";

const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js";

export interface Thread extends SqlEngine {
  hasStopped(): boolean;
}

/** Runs PGlite on a thread of its own, where a long query holds up no socket. */
export async function startThread(folder: string | null): Promise<Thread> {
  const worker = new Worker(new URL(entry, import.meta.url), { execArgv: [] });
  const client = new RpcClient((request) => worker.postMessage(request));
  worker.on("error", (error) => client.stop(error));
  worker.on("exit", () => client.stop(new Error("The embedded database has stopped.")));
  worker.on("message", (response: RpcResponse) => client.receive(response));

  try {
    await client.send({ type: "open", folder });
  } catch (error) {
    await worker.terminate();
    throw error;
  }
  return {
    run: client.run,
    hasStopped: () => client.stopped,
    async close() {
      try {
        if (!client.stopped) await client.send({ type: "close" });
      } finally {
        await worker.terminate();
      }
    },
  };
}
