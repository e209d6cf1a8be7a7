// The thread that runs the jobs. It has no connection of its own to a database.
import { type MessagePort, parentPort } from "node:worker_threads";
import { Kysely } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { dialectOf, type Engine } from "../../../db/dialect.ts";
import { Asker } from "../../../db/embedded/asker.ts";
import type { Answer } from "../../../db/embedded/messages.ts";
import { jobs } from "./jobs.ts";
import { makeThrown, type Order, type Report } from "./messages.ts";

function databaseBehind(port: MessagePort): Db {
  const asker = new Asker((asked) => port.postMessage(asked));
  port.on("message", (answer: Answer) => asker.hear(answer));
  const engine: Engine = {
    run: (statement, parameters) => asker.ask({ type: "run", statement, parameters }),
    close: async () => {},
  };
  return new Kysely({ dialect: dialectOf(engine, { transactions: false }) });
}

async function reportOn({ name, given, database }: Order): Promise<Report> {
  const job = jobs[name] as (db: Db, ...given: unknown[]) => Promise<unknown>;
  try {
    return { result: await job(databaseBehind(database), ...given) };
  } catch (error) {
    return { thrown: makeThrown(error) };
  }
}

parentPort?.on("message", async (order: Order) => order.reports.postMessage(await reportOn(order)));
