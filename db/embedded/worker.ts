import { fsyncSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { PGlite, types } from "@electric-sql/pglite";
import type { StatementResult } from "../dialect.ts";
import { type EngineCall, type RpcRequest, responseTo } from "../rpc.ts";

/** The part of Emscripten's file system that stands over the host's. */
interface HostFiles {
  readonly stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

const parsers = { [types.DATE]: (text: string): string => text };
const nothing: StatementResult = { rows: [], affected: 0 };
let database: PGlite | undefined;

/** The status with which PGlite leaves PostgreSQL's main loop at an ordinary error. */
const ordinaryError = 100;

/** PGlite would swallow a crash, and then spin for ever at the next statement. */
function endThreadOnCrash(module: PGlite["Module"]): void {
  const loopOnce = module._PostgresMainLoopOnce;
  module._PostgresMainLoopOnce = () => {
    try {
      loopOnce();
    } catch (thrown) {
      // In a worker, this ends the thread alone.
      if (Object(thrown).status !== ordinaryError) process.exit(1);
      throw thrown;
    }
  };
}

/** PGlite starts with fsync off, and its fdatasync does nothing: both are put right here. */
async function openDurable(folder: string): Promise<PGlite> {
  const startParams = PGlite.defaultStartParams.filter((parameter) => parameter !== "-F");
  startParams.push("-c", "fsync=on", "-c", "wal_sync_method=fsync");
  const opened = await PGlite.create({ dataDir: folder, parsers, startParams });
  const { NODEFS } = opened.Module as unknown as { NODEFS: HostFiles };
  NODEFS.stream_ops.fsync = (stream) => {
    if (stream.nfd !== undefined) fsyncSync(stream.nfd);
    return 0;
  };
  endThreadOnCrash(opened.Module);
  return opened;
}

async function answer(call: EngineCall): Promise<StatementResult> {
  if (call.type === "open") {
    const { folder } = call;
    database = folder === null ? await PGlite.create({ parsers }) : await openDurable(folder);
    return nothing;
  }
  if (!database) throw new Error("The embedded database is not open.");
  if (call.type === "close") {
    await database.runExclusive(async () => {});
    await database.close();
    return nothing;
  }
  const { statement, parameters } = call;
  // As with postgres.js, a script of several statements may be sent if it has no parameters.
  const result =
    parameters.length === 0
      ? (await database.exec(statement)).at(-1)
      : await database.query(statement, [...parameters]);
  return { rows: result?.rows ?? [], affected: result?.affectedRows ?? 0 };
}

parentPort?.on("message", async ({ id, call }: RpcRequest) => {
  parentPort?.postMessage(await responseTo(id, answer(call)));
});
