import { isIPv6 } from "node:net";
import postgres from "postgres";
import type { SqlEngine } from "./dialect.ts";
import { messageOf, OpenError } from "./errors.ts";
import { openSession } from "./postgres.ts";

/** The driver reads the address, so every form that it takes is taken. It does not connect yet. */
function addressIn(url: string): postgres.ParsedOptions | null {
  try {
    return /^postgres(ql)?:\/\//i.test(url) ? postgres(url).options : null;
  } catch {
    return null;
  }
}

/** Names the hosts and the database, and never a password. */
export function placeOf(url: string): string {
  const address = addressIn(url);
  // A password with a bare `/` or `?` makes `user:pass` look like the host.
  if (!address || address.host.some((host) => host.includes(":") && !isIPv6(host))) {
    throw new OpenError("bad-url", "DATABASE_URL");
  }
  const hosts = address.host.map((host, index) => `${host}:${address.port[index]}`);
  return `${hosts.join()}/${address.database}`;
}

async function backendOf(session: SqlEngine): Promise<string> {
  const { rows } = await session.run("select pg_backend_pid(), pg_postmaster_start_time()", []);
  return JSON.stringify(rows);
}

/** Two connections that are open together meet in one backend only behind a transaction pooler. */
async function sharesSessions(url: string, session: SqlEngine): Promise<boolean> {
  const own = await backendOf(session);
  const other = openSession(url);
  return own === (await backendOf(other).finally(other.close));
}

/**
 * Compiling one of the statistics' long statements takes seconds, and running it milliseconds.
 * The setting is stored for this role in this database, so it holds behind a pooler too.
 */
const turnOffJit = `do $$ begin
  if current_setting('jit') = 'on' then
    perform pg_advisory_xact_lock(hashtext('fupan jit'));
    execute format('alter role session_user in database %I set jit = off', current_database());
  end if;
exception when read_only_sql_transaction or insufficient_privilege then null;
end $$`;

/** A first session with PostgreSQL, or the reason why Fupan cannot work there. */
export async function openFirstSession(url: string): Promise<SqlEngine> {
  const place = placeOf(url);
  const session = openSession(url);
  try {
    if (await sharesSessions(url, session)) throw new OpenError("shared-sessions", place);
    await session.run(turnOffJit, []);
    return session;
  } catch (error) {
    await session.close();
    throw error instanceof OpenError
      ? error
      : new OpenError("unreachable", place, messageOf(error));
  }
}
