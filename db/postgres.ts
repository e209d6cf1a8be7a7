import postgres from "postgres";
import { planOnce, type SqlEngine, type StatementResult } from "./dialect.ts";
import { ConnectionLost, codeOf, messageOf, transientFailure } from "./errors.ts";

const statementDeadline = 15_000;
const poolSize = 10;

const asIs = (text: string): string => text;

/** Read and written just as the embedded database does, so that one query suits both. */
const types = {
  calendarDate: { to: 1082, from: [1082], serialize: asIs, parse: asIs },
  count: { to: 20, from: [20], serialize: String, parse: Number },
  json: {
    to: 114,
    from: [114, 3802],
    // A string is taken to be JSON already; left alone, postgres.js would encode it twice.
    serialize: (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value)),
    parse: (text: string): unknown => JSON.parse(text),
  },
};

/** Socket errors, the driver's own, and the SQLSTATEs of a lost or ended session. */
const lostConnection = /^(E[A-Z_]{4,}|CONNECT|QUERY_TIMEOUT|08|57P|53300)/;

async function answerOf(query: postgres.PendingQuery<never[]>): Promise<StatementResult> {
  try {
    const result = await query;
    return { rows: Array.from(result), affected: result.count ?? 0 };
  } catch (error) {
    const [code, message] = [codeOf(error), messageOf(error)];
    const Transient = lostConnection.test(code) ? ConnectionLost : transientFailure(code, message);
    throw Transient ? new Transient(message, { cause: error }) : error;
  }
}

/** It sends no start-up parameter of its own, since a pooler would refuse it. */
function engineOf(url: string, options: postgres.Options<never>): SqlEngine {
  const sql = postgres(url, { ...options, types, connect_timeout: 10, onnotice: () => {} });
  return {
    run(statement, parameters) {
      const prepare = statement.startsWith(planOnce);
      return answerOf(sql.unsafe(statement, parameters as never[], { prepare }));
    },
    close: () => sql.end({ timeout: 2 }),
  };
}

/**
 * Moves have a connection to themselves, which keeps its plans warm and is never behind a long
 * report. While that one is busy, they share the rest.
 */
export function openPool(url: string, deadline: number = statementDeadline): SqlEngine {
  // The driver cancels a late statement, and replaces a connection that stays silent even then.
  const timeouts = { query_timeout: deadline / 1000, cancel_timeout: 2 };
  const shared = engineOf(url, { ...timeouts, max: poolSize - 1 });
  const forMoves = engineOf(url, { ...timeouts, max: 1 });
  let busy = false;
  return {
    async run(statement, parameters) {
      if (busy || !statement.startsWith(planOnce)) return shared.run(statement, parameters);
      busy = true;
      try {
        return await forMoves.run(statement, parameters);
      } finally {
        busy = false;
      }
    },
    close: async () => void (await Promise.all([shared.close(), forMoves.close()])),
  };
}

/** One session that stays lost once it is lost, so that no transaction goes on by halves. */
export function openSession(url: string): SqlEngine {
  let lost = false;
  const onclose = (): void => {
    lost = true;
  };
  // A restore or a migration takes as long as it takes.
  const engine = engineOf(url, { max: 1, max_lifetime: null, query_timeout: 0, onclose });
  let connected = false;
  return {
    async run(statement, parameters) {
      if (connected && lost) throw new ConnectionLost("The session has ended.");
      const result = await engine.run(statement, parameters);
      if (!connected) lost = false;
      connected = true;
      return result;
    },
    close: engine.close,
  };
}
