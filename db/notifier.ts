import postgres from "postgres";

const channel = "fupan";

/** Wakes the other servers on one PostgreSQL. A notification can be lost, so they poll as well. */
export interface Notifier {
  notify(about: string): void;
  listen(onMessage: (about: string) => void): void;
  close(): Promise<void>;
}

/** The embedded database has one server. */
export const silentNotifier: Notifier = { notify() {}, listen() {}, close: async () => {} };

/** It connects when it is first used. */
export function postgresNotifier(url: string): Notifier {
  const sql = postgres(url, { max: 1, connect_timeout: 10, onnotice: () => {} });
  const leaveToPolling = (): void => {};
  return {
    notify: (about) => void sql.notify(channel, about).catch(leaveToPolling),
    listen: (onMessage) => void sql.listen(channel, onMessage).catch(leaveToPolling),
    close: () => sql.end({ timeout: 1 }),
  };
}
