import postgres from "postgres";
import { type Engine, type Outcome, planOnce } from "./dialect.ts";
import { ConnectionLost, codeOf, messageOf, OpenError, passingFailure } from "./errors.ts";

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
const lostConnection = /^(E[A-Z_]{4,}|CONNECT|08|57P|53300)/;

export function placeOf(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : null;
  if (!address || !/^postgres(ql)?:$/.test(address.protocol)) {
    throw new OpenError("bad-url", "DATABASE_URL");
  }
  return address.host + address.pathname;
}

async function answerOf(query: postgres.PendingQuery<never[]>, deadline: number): Promise<Outcome> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new ConnectionLost(`No answer in ${deadline} ms.`)), deadline);
  });
  try {
    const result = await Promise.race([query, silence]);
    return { rows: Array.from(result), affected: result.count ?? 0 };
  } catch (error) {
    const [code, message] = [codeOf(error), messageOf(error)];
    const Passing = lostConnection.test(code) ? ConnectionLost : passingFailure(code, message);
    throw Passing ? new Passing(message, { cause: error }) : error;
  } finally {
    clearTimeout(timer);
  }
}

function engineOf(url: string, deadline: number, options: postgres.Options<never>): Engine {
  // Compiling one of the statistics' long statements takes seconds, and running it milliseconds.
  const connection = { jit: "off" };
  const sql = postgres(url, {
    ...options,
    types,
    connection,
    connect_timeout: 10,
    onnotice: () => {},
  });
  return {
    run(statement, parameters) {
      const prepare = statement.startsWith(planOnce);
      return answerOf(sql.unsafe(statement, parameters as never[], { prepare }), deadline);
    },
    close: () => sql.end({ timeout: 2 }),
  };
}

/**
 * Moves have a connection to themselves, which keeps its plans warm and is never behind a long
 * report. While that one is busy, they share the rest.
 */
export function openPool(url: string, deadline: number = statementDeadline): Engine {
  const shared = engineOf(url, deadline, { max: poolSize - 1 });
  let forMoves = engineOf(url, deadline, { max: 1 });
  let busy = false;
  return {
    async run(statement, parameters) {
      if (busy || !statement.startsWith(planOnce)) return shared.run(statement, parameters);
      busy = true;
      try {
        return await forMoves.run(statement, parameters);
      } catch (error) {
        // One that has gone silent would keep the next move waiting as well.
        if (error instanceof ConnectionLost) {
          void forMoves.close();
          forMoves = engineOf(url, deadline, { max: 1 });
        }
        throw error;
      } finally {
        busy = false;
      }
    },
    close: async () => void (await Promise.all([shared.close(), forMoves.close()])),
  };
}

/** One session that stays lost once it is lost, so that no transaction goes on by halves. */
export function openSession(url: string): Engine {
  let lost = false;
  const onclose = (): void => {
    lost = true;
  };
  const engine = engineOf(url, 60 * 60_000, { max: 1, onclose });
  let connected = false;
  return {
    async run(statement, parameters) {
      if (connected && lost) throw new ConnectionLost("The session has ended.");
      const outcome = await engine.run(statement, parameters);
      if (!connected) lost = false;
      connected = true;
      return outcome;
    },
    close: engine.close,
  };
}
