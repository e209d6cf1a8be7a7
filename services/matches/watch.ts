import type { Db } from "../../db/connection.ts";
import { readStates } from "../../db/log/read.ts";

/** How often, in milliseconds, the log is asked what other processes have written. */
export const pollInterval = 500;

/** All who are woken together get the same `occasion`, by which they can share one reading. */
export type Listener = (occasion: object) => void;

interface Watched {
  readonly listeners: Set<Listener>;
  /** The length and the screen key at the last poll. */
  polled: string;
}

/** Says when a match may have changed, and no more: whoever is woken reads the log. */
export class Watch {
  private readonly watched = new Map<string, Watched>();
  private polling = false;

  constructor(private readonly db: Db) {}

  /** Gives the function that stops listening. */
  listen(id: string, listener: Listener): () => void {
    const watched = this.watched.get(id) ?? { listeners: new Set(), polled: "" };
    this.watched.set(id, watched);
    watched.listeners.add(listener);
    if (!this.polling) this.pollSoon();
    return () => {
      const removed = watched.listeners.delete(listener);
      if (removed && watched.listeners.size === 0) this.watched.delete(id);
    };
  }

  wake(id: string): void {
    const occasion = {};
    for (const listener of this.watched.get(id)?.listeners ?? []) listener(occasion);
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
