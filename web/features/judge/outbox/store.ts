import type { Typed } from "../../../../services/engine/contract.ts";
import type { ConfirmedLog, LogUpdate, UnsentCommand } from "./local-log.ts";

type DeviceStorage = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** With the id of its game, by whose rules it is to be read. */
export type GameLog = ConfirmedLog & { readonly game: string };

/** Only the latest match's log is kept, so that the storage never fills. */
const logKey = "fupan.log";

export const unsentPrefix = "fupan.unsent.";

/** For a change of account: the log holds every role of a match that may still be running. */
export function forgetLog(): void {
  try {
    localStorage.removeItem(logKey);
  } catch {}
}

function isUnsent<Command extends Typed>(
  value: Partial<UnsentCommand<Command>> | null,
): value is UnsentCommand<Command> {
  return typeof value?.submission?.command?.type === "string" && typeof value.place === "number";
}

function attempt<Value>(
  storage: () => DeviceStorage,
  work: (storage: DeviceStorage) => Value,
): Value | null {
  try {
    return work(storage());
  } catch {
    return null;
  }
}

function keysIn(storage: () => DeviceStorage, prefix: string): string[] {
  const keys = attempt(storage, (opened) => {
    return Array.from({ length: opened.length }, (_, index) => opened.key(index) ?? "");
  });
  return (keys ?? []).filter((key) => key.startsWith(prefix));
}

/** That of each match with unsent commands. */
export function outboxStoresIn(storage: () => DeviceStorage): OutboxStore[] {
  const matches = keysIn(storage, unsentPrefix).map((key) => key.split(".")[2] ?? "");
  return [...new Set(matches)].flatMap((match) => {
    const [first] = new OutboxStore(storage, match).unsent();
    return first ? new OutboxStore(storage, match, first.club) : [];
  });
}

/**
 * What a match leaves on this device. Each unsent command has a key of its own, so that two tabs
 * never write over each other. `storage` may throw, as `localStorage` does when blocked or full.
 */
export class OutboxStore {
  private readonly prefix: string;

  constructor(
    private readonly storage: () => DeviceStorage,
    readonly match: string,
    /** Its slug. It is kept with each command, so that any page can send them. */
    readonly club?: string,
  ) {
    this.prefix = `${unsentPrefix}${match}.`;
  }

  /** In the order of the queue. `Command` is that of the match's game. */
  unsent<Command extends Typed>(): UnsentCommand<Command>[] {
    return keysIn(this.storage, this.prefix)
      .map((key) => this.read<UnsentCommand<Command>>(key))
      .filter(isUnsent)
      .sort((one, other) => one.place - other.place);
  }

  /** False if it would not survive a reload. The log gives way, since the server has that. */
  keep(entry: UnsentCommand): boolean {
    const key = this.prefix + entry.submission.id;
    const kept = { ...entry, club: this.club };
    if (this.write(key, kept)) return true;
    attempt(this.storage, (storage) => storage.removeItem(logKey));
    return this.write(key, kept);
  }

  drop(entry: UnsentCommand): void {
    attempt(this.storage, (storage) => storage.removeItem(this.prefix + entry.submission.id));
  }

  log(): GameLog | null {
    const kept = this.read<{ match: string; log: GameLog }>(logKey);
    return kept?.match === this.match && Array.isArray(kept.log?.events) ? kept.log : null;
  }

  keepLog(game: string, { events, texts, names }: ConfirmedLog): void {
    this.write(logKey, { match: this.match, log: { game, events, texts, names } });
  }

  /** Keeps the log up with what was sent from another page, for a console that opens offline. */
  extendLog({ after, events, texts }: LogUpdate): void {
    const log = this.log();
    if (log?.events.length !== after) return;
    const longer = { events: [...log.events, ...events], texts: { ...log.texts, ...texts } };
    this.keepLog(log.game, { ...log, ...longer });
  }

  /** The log holds every role, and is for the match's judge alone. */
  dropLog(): void {
    if (this.log()) attempt(this.storage, (storage) => storage.removeItem(logKey));
  }

  private read<Value>(key: string): Partial<Value> | null {
    return attempt(this.storage, (storage) => JSON.parse(storage.getItem(key) ?? "null"));
  }

  private write(key: string, value: unknown): boolean {
    return attempt(this.storage, (storage) => storage.setItem(key, JSON.stringify(value))) !== null;
  }
}
