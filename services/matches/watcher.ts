import type { Db } from "../../db/connection.ts";
import { readStates } from "../../db/log/read.ts";
import type { Match } from "./match.ts";

/** How often, in milliseconds, the log is asked what other processes have written. */
export const pollInterval = 500;

/**
 * All who are woken together get the same `notification`, by which they can share one reading. `own` is
 * the match, where this process has just extended it.
 */
export type MatchListener = (notification: object, own?: Match) => void;

interface Watched {
  readonly listeners: Set<MatchListener>;
  /** The length and the screen key at the last poll. */
  polled: string;
}

/** Says when a match may have changed. What another process wrote is then read from the log. */
export class MatchWatcher {
  private readonly watched = new Map<string, Watched>();
  private polling = false;

  constructor(private readonly db: Db) {}

  /** Gives the function that stops listening. */
  listen(id: string, listener: MatchListener): () => void {
    const watched = this.watched.get(id) ?? { listeners: new Set(), polled: "" };
    this.watched.set(id, watched);
    watched.listeners.add(listener);
    if (!this.polling) this.pollSoon();
    return () => {
      const removed = watched.listeners.delete(listener);
      if (removed && watched.listeners.size === 0) this.watched.delete(id);
    };
  }

  wake(id: string, own?: Match): void {
    const watched = this.watched.get(id);
    if (!watched) return;
    // The poll need not announce it a second time.
    if (own) watched.polled = `${own.head.sequence} ${own.screenKey}`;
    const notification = {};
    for (const listener of watched.listeners) listener(notification, own);
  }

  private pollSoon(): void {
    this.polling = this.watched.size > 0;
    if (this.polling)
      setTimeout(() => this.poll().finally(() => this.pollSoon()), pollInterval).unref();
  }

  private async poll(): Promise<void> {
    if (this.watched.size === 0) return;
    // A poll that fails is made good by the next.
    const states = await readStates(this.db, [...this.watched.keys()]).catch(() => []);
    for (const { id, length, screenKey } of states) {
      const watched = this.watched.get(id);
      const polled = `${length} ${screenKey}`;
      if (!watched || watched.polled === polled) continue;
      watched.polled = polled;
      this.wake(id);
    }
  }
}
