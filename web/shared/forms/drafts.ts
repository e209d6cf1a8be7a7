import { readStored, removeStored, type StorageScope, writeStored } from "../storage.ts";

const root = "draft";
const scopes: readonly StorageScope[] = ["device", "tab"];
const lifetime = 7 * 24 * 60 * 60 * 1000;

/** Where a draft is stored, and whose it is. */
export interface DraftKey {
  /** Its parts are joined by `/`. */
  readonly name: string;
  readonly scope: StorageScope;
  readonly account: string | null;
}

interface Stored {
  readonly account: string | null;
  /** The JSON of what the form began as. */
  readonly base: string;
  readonly writtenAt: number;
  readonly value: unknown;
}

/** Null for an entry that is missing, spoilt or too old. */
function readEntry(entry: string, scope: StorageScope): Stored | null {
  try {
    const stored: Stored = JSON.parse(readStored(entry, scope) ?? "");
    return Date.now() - stored.writtenAt < lifetime ? stored : null;
  } catch {
    return null;
  }
}

/** `initial`, unless this account left a draft that began from the same value. */
export function readDraft<Value>({ name, scope, account }: DraftKey, initial: Value): Value {
  const stored = readEntry(`${root}/${name}`, scope);
  const applies = stored?.account === account && stored.base === JSON.stringify(initial);
  return applies ? (stored.value as Value) : initial;
}

export function writeDraft<Value>(key: DraftKey, initial: Value, value: Value): void {
  const { name, scope, account } = key;
  const own = `${root}/${name}`;
  const base = JSON.stringify(initial);
  const isStale = (entry: string): boolean =>
    entry.startsWith(`${root}/`) && readEntry(entry, scope) === null;
  removeStored((entry) => entry === own || isStale(entry), scope);
  if (JSON.stringify(value) === base) return;
  const stored: Stored = { account, base, writtenAt: Date.now(), value };
  writeStored(own, JSON.stringify(stored), scope);
}

/** Removes the draft of this name and those below it; with no name, every draft. */
export function forgetDrafts(name?: string): void {
  const start = name === undefined ? `${root}/` : `${root}/${name}/`;
  for (const scope of scopes) removeStored((entry) => `${entry}/`.startsWith(start), scope);
}
