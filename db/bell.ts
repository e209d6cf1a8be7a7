import postgres from "postgres";

const channel = "fupan";

/** Wakes the other servers on one PostgreSQL. A ring can be lost, so they poll as well. */
export interface Bell {
  ring(about: string): void;
  listen(onRing: (about: string) => void): void;
  close(): Promise<void>;
}

/** The embedded database has one server. */
export const noBell: Bell = { ring() {}, listen() {}, close: async () => {} };

/** It connects when it is first used. */
export function bellAt(url: string): Bell {
  const sql = postgres(url, { max: 1, connect_timeout: 10, onnotice: () => {} });
  const leaveToPolling = (): void => {};
  return {
    ring: (about) => void sql.notify(channel, about).catch(leaveToPolling),
    listen: (onRing) => void sql.listen(channel, onRing).catch(leaveToPolling),
    close: () => sql.end({ timeout: 1 }),
  };
}
