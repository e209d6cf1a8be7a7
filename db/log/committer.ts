import type { Db } from "../connection.ts";
import { ConnectionLost } from "../errors.ts";
import { append, type LogAddition } from "./append.ts";

/** `patience` is how many milliseconds a slow group may hold up the next. */
const limits = { group: 200, patience: 25 };

interface Waiting {
  readonly addition: LogAddition;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/**
 * Appends for many matches in one commit: those that come while a group is being stored make the
 * next. Nobody waits for a group to fill, and nobody is answered before its commit.
 */
export class Committer {
  onCommit?: (events: number, seconds: number) => void;
  private readonly waiting: Waiting[] = [];
  private busy = false;

  constructor(readonly db: Db) {}

  /** False if the log did not take it. A match must wait for one answer before it sends more. */
  append(addition: LogAddition): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ addition, resolve, reject });
      if (!this.busy) this.sendSoon();
    });
  }

  /** At the end of this turn of the event loop, by when every socket that is ready has been read. */
  private sendSoon(): void {
    this.busy = true;
    setImmediate(() => this.send());
  }

  private async send(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise((resolve) => {
      timer = setTimeout(resolve, limits.patience);
    });
    await Promise.race([this.store(this.waiting.splice(0, limits.group)), overdue]);
    clearTimeout(timer);
    this.busy = false;
    if (this.waiting.length > 0) this.sendSoon();
  }

  private async store(group: readonly Waiting[]): Promise<void> {
    const additions = group.map(({ addition }) => addition);
    try {
      const start = performance.now();
      const stored = await append(this.db, additions);
      const taken = additions.filter(({ summary }) => stored.has(summary.id));
      const events = taken.reduce((sum, addition) => sum + addition.events.length, 0);
      this.onCommit?.(events, (performance.now() - start) / 1000);
      for (const { addition, resolve } of group) resolve(stored.has(addition.summary.id));
    } catch (error) {
      if (group.length === 1 || error instanceof ConnectionLost) {
        for (const { reject } of group) reject(error);
        return;
      }
      // The database refused the statement, and only the match that is to blame should hear so.
      await Promise.all(group.map((one) => this.store([one])));
    }
  }
}
