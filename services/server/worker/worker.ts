// The thread that runs the jobs. It has no connection of its own to a database.
import { type MessagePort, parentPort } from "node:worker_threads";
import { Kysely } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { dialectOf, type SqlEngine } from "../../../db/dialect.ts";
import type { RpcResponse } from "../../../db/rpc.ts";
import { RpcClient } from "../../../db/rpc.ts";
import { jobs } from "./jobs.ts";
import { type JobReply, type JobRequest, makeThrown } from "./messages.ts";

function databaseBehind(port: MessagePort): Db {
  const client = new RpcClient((request) => port.postMessage(request));
  port.on("message", (response: RpcResponse) => client.receive(response));
  const engine: SqlEngine = { run: client.run, close: async () => {} };
  return new Kysely({ dialect: dialectOf(engine, { transactions: false }) });
}

async function runJob({ name, given, database }: JobRequest): Promise<JobReply> {
  const job = jobs[name] as (db: Db, ...given: unknown[]) => Promise<unknown>;
  try {
    return { result: await job(databaseBehind(database), ...given) };
  } catch (error) {
    return { thrown: makeThrown(error) };
  }
}

parentPort?.on("message", async (request: JobRequest) =>
  request.replies.postMessage(await runJob(request)),
);
