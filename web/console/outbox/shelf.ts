import type { Typed } from "../../../services/games/contract.ts";
import { idOf, type Log, type Unsent } from "./ledger.ts";

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** With the id of its game, by whose rules it is to be read. */
export type GameLog = Log & { readonly game: string };

/** Only the latest match's log is kept, so that the shelf never fills. */
const logKey = "fupan.log";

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

/**
 * What a match leaves on this device. Each unsent command has a key of its own, so that two tabs
 * never write over each other. `store` may throw, as `localStorage` does when blocked or full.
 */
export class Shelf {
  private readonly prefix: string;

  constructor(
    private readonly store: () => Store,
    private readonly match: string,
  ) {
    this.prefix = `fupan.unsent.${match}.`;
  }

  /** `Command` is that of the match's game. */
  unsent<Command extends Typed>(): Unsent<Command>[] {
    const keys = this.attempt((store) => {
      return Array.from({ length: store.length }, (_, index) => store.key(index) ?? "");
    });
    return (keys ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => this.read<Unsent<Command>>(key))
      .filter(isUnsent);
  }

  /** False if it would not survive a reload. The log gives way, since the server has that. */
  keep(entry: Unsent): boolean {
    const key = this.prefix + idOf(entry);
    if (this.write(key, entry)) return true;
    this.attempt((store) => store.removeItem(logKey));
    return this.write(key, entry);
  }

  drop(entry: Unsent): void {
    this.attempt((store) => store.removeItem(this.prefix + idOf(entry)));
  }

  log(): GameLog | null {
    const kept = this.read<{ match: string; log: GameLog }>(logKey);
    return kept?.match === this.match && Array.isArray(kept.log?.events) ? kept.log : null;
  }

  keepLog(game: string, { events, texts, names }: Log): void {
    this.write(logKey, { match: this.match, log: { game, events, texts, names } });
  }

  /** The log holds every role, and is for the match's judge alone. */
  dropLog(): void {
    if (this.log()) this.attempt((store) => store.removeItem(logKey));
  }

  private read<Value>(key: string): Partial<Value> | null {
    return this.attempt((store) => JSON.parse(store.getItem(key) ?? "null"));
  }

  private write(key: string, value: unknown): boolean {
    return this.attempt((store) => store.setItem(key, JSON.stringify(value))) !== null;
  }

  private attempt<Value>(work: (store: Store) => Value): Value | null {
    try {
      return work(this.store());
    } catch {
      return null;
    }
  }
}
