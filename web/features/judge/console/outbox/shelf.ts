import type { Typed } from "../../../../../services/engine/contract.ts";
import type { Arrival, Log, Unsent } from "./ledger.ts";

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** With the id of its game, by whose rules it is to be read. */
export type GameLog = Log & { readonly game: string };

/** Only the latest match's log is kept, so that the shelf never fills. */
const logKey = "fupan.log";

const unsentPrefix = "fupan.unsent.";

/** For a change of account: the log holds every role of a match that may still be running. */
export function forgetLog(): void {
  try {
    localStorage.removeItem(logKey);
  } catch {}
}

function isUnsent<Command extends Typed>(
  value: Partial<Unsent<Command>> | null,
): value is Unsent<Command> {
  return typeof value?.submission?.command?.type === "string" && typeof value.place === "number";
}

function attempt<Value>(store: () => Store, work: (store: Store) => Value): Value | null {
  try {
    return work(store());
  } catch {
    return null;
  }
}

function keysIn(store: () => Store, prefix: string): string[] {
  const keys = attempt(store, (opened) => {
    return Array.from({ length: opened.length }, (_, index) => opened.key(index) ?? "");
  });
  return (keys ?? []).filter((key) => key.startsWith(prefix));
}

/** That of each match with unsent commands. */
export function shelvesIn(store: () => Store): Shelf[] {
  const matches = keysIn(store, unsentPrefix).map((key) => key.split(".")[2] ?? "");
  return [...new Set(matches)].flatMap((match) => {
    const [first] = new Shelf(store, match).unsent();
    return first ? new Shelf(store, match, first.club) : [];
  });
}

/**
 * What a match leaves on this device. Each unsent command has a key of its own, so that two tabs
 * never write over each other. `store` may throw, as `localStorage` does when blocked or full.
 */
export class Shelf {
  private readonly prefix: string;

  constructor(
    private readonly store: () => Store,
    readonly match: string,
    /** Its slug. It is kept with each command, so that any page can send them. */
    readonly club?: string,
  ) {
    this.prefix = `${unsentPrefix}${match}.`;
  }

  /** In the order of the queue. `Command` is that of the match's game. */
  unsent<Command extends Typed>(): Unsent<Command>[] {
    return keysIn(this.store, this.prefix)
      .map((key) => this.read<Unsent<Command>>(key))
      .filter(isUnsent)
      .sort((one, other) => one.place - other.place);
  }

  /** False if it would not survive a reload. The log gives way, since the server has that. */
  keep(entry: Unsent): boolean {
    const key = this.prefix + entry.submission.id;
    const kept = { ...entry, club: this.club };
    if (this.write(key, kept)) return true;
    attempt(this.store, (store) => store.removeItem(logKey));
    return this.write(key, kept);
  }

  drop(entry: Unsent): void {
    attempt(this.store, (store) => store.removeItem(this.prefix + entry.submission.id));
  }

  log(): GameLog | null {
    const kept = this.read<{ match: string; log: GameLog }>(logKey);
    return kept?.match === this.match && Array.isArray(kept.log?.events) ? kept.log : null;
  }

  keepLog(game: string, { events, texts, names }: Log): void {
    this.write(logKey, { match: this.match, log: { game, events, texts, names } });
  }

  /** Keeps the log up with what was sent from another page, for a console that opens offline. */
  extendLog({ after, events, texts }: Arrival): void {
    const log = this.log();
    if (log?.events.length !== after) return;
    const longer = { events: [...log.events, ...events], texts: { ...log.texts, ...texts } };
    this.keepLog(log.game, { ...log, ...longer });
  }

  /** The log holds every role, and is for the match's judge alone. */
  dropLog(): void {
    if (this.log()) attempt(this.store, (store) => store.removeItem(logKey));
  }

  private read<Value>(key: string): Partial<Value> | null {
    return attempt(this.store, (store) => JSON.parse(store.getItem(key) ?? "null"));
  }

  private write(key: string, value: unknown): boolean {
    return attempt(this.store, (store) => store.setItem(key, JSON.stringify(value))) !== null;
  }
}
