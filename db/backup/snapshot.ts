import { randomBytes } from "node:crypto";
import type { SqlEngine } from "../dialect.ts";

/** The rows of one query, a few at a time, all as they stood when it began. */
export type DatabaseSnapshot = (query: string) => AsyncGenerator<unknown[]>;

const rowsAtOnce = 500;

async function* fetchAll(engine: SqlEngine, cursor: string): AsyncGenerator<unknown[]> {
  for (;;) {
    const { rows } = await engine.run(`fetch ${rowsAtOnce} from ${cursor}`, []);
    if (rows.length === 0) return;
    yield rows;
  }
}

/** On PostgreSQL, in a transaction of a session of its own. */
export function sessionSnapshot(openSession: () => SqlEngine): DatabaseSnapshot {
  return async function* (query) {
    const session = openSession();
    try {
      await session.run("begin read only", []);
      await session.run(`declare snapshot no scroll cursor for ${query}`, []);
      yield* fetchAll(session, "snapshot");
    } finally {
      await session.close();
    }
  };
}

/** The embedded database has one session for all, so it sets the rows aside first, on disk. */
export function heldSnapshot(engine: SqlEngine): DatabaseSnapshot {
  return async function* (query) {
    const cursor = `snapshot_${randomBytes(8).toString("hex")}`;
    await engine.run(`declare ${cursor} no scroll cursor with hold for ${query}`, []);
    try {
      yield* fetchAll(engine, cursor);
    } finally {
      await engine.run(`close ${cursor}`, []);
    }
  };
}
