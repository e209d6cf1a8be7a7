import { once } from "node:events";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { CompiledQuery } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type RpcRequest, responseTo } from "../../../db/rpc.ts";
import { KeyedMutex } from "../../keyed-mutex.ts";
import type { Jobs } from "./jobs.ts";
import { type JobReply, type JobRequest, parseThrown } from "./messages.ts";

const entry = import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js";

/** In milliseconds: how long an idle worker is kept, with its compiled code and its memory. */
const keptIdle = 60_000;

let worker: Worker | null = null;
let running = 0;
let idle: NodeJS.Timeout | undefined;

/** One job of each kind at a time, since the largest take some hundred megabytes. */
const mutex = new KeyedMutex();

function start(): Worker {
  const started = new Worker(new URL(entry, import.meta.url), { execArgv: [] });
  // A job's own ports keep the process alive.
  started.unref();
  return started.on("error", () => {
    if (worker === started) worker = null;
  });
}

function stop(): void {
  void worker?.terminate();
  worker = null;
}

function answerStatements(db: Db, port: MessagePort): void {
  port.on("message", async ({ id, call }: RpcRequest) => {
    if (call.type !== "run") return;
    const result = db
      .executeQuery(CompiledQuery.raw(call.statement, [...call.parameters]))
      .then(({ rows, numAffectedRows }) => ({ rows, affected: Number(numAffectedRows) }));
    port.postMessage(await responseTo(id, result));
  });
}

async function runJob(db: Db, job: Pick<JobRequest, "name" | "given">): Promise<JobReply> {
  clearTimeout(idle);
  running++;
  worker ??= start();
  const busy = worker;
  const [statements, replies] = [new MessageChannel(), new MessageChannel()];
  const failed = new AbortController();
  const fail = (error: Error): void => failed.abort(error);
  busy.on("error", fail);
  answerStatements(db, statements.port1);
  try {
    const request: JobRequest = { ...job, database: statements.port2, replies: replies.port2 };
    busy.postMessage(request, [request.database, request.replies]);
    const [reply] = await once(replies.port1, "message", { signal: failed.signal });
    return reply;
  } finally {
    busy.off("error", fail);
    statements.port1.close();
    replies.port1.close();
    if (--running === 0) idle = setTimeout(stop, keptIdle).unref();
  }
}

type Given<Job> = Job extends (db: Db, ...given: infer Rest) => unknown ? Rest : never;

/** Runs a job on this process's worker thread, which starts when it is first needed. */
export async function runInWorker<Name extends keyof Jobs>(
  db: Db,
  name: Name,
  ...given: Given<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const reply = await mutex.run(name, () => runJob(db, { name, given }));
  if ("thrown" in reply) throw parseThrown(reply.thrown);
  return reply.result as Awaited<ReturnType<Jobs[Name]>>;
}
