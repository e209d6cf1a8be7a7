/**
 * Every change to the browser's history passes through here. Ours are kept from Next's router, which
 * would write each a second time and cancel any link that is being followed.
 */
import { addressInBar, hrefOf } from "./host.ts";
import { WriteBudget } from "./write-budget.ts";

export type HistoryWrite = "replace" | "push";

/** Marks entries that are one page to the reader: its own, at depth 0, and those of its dialogs. */
export interface DialogLayer {
  readonly page: string;
  readonly depth: number;
}

/** `spare` marks the entry that an offline console adds. The other fields are the router's. */
type State = { readonly layer?: DialogLayer; readonly spare?: boolean } | null;

export interface HistoryEntry {
  /** The path, the query and the hash. */
  readonly address: string;
  readonly state: State;
}

const budget = new WriteBudget();
const listeners = new Set<() => void>();
/** The entry as the reader has made it. While `timer` runs, the browser's has an older address. */
let entry: HistoryEntry = { address: "/", state: null };
let timer: ReturnType<typeof setTimeout> | undefined;
/** The address as the router knows it. */
let routed = "/";
/** The address of the page on show. After Back, that page stays until the router has drawn the other. */
let shown = "/";
let interceptTraversal: (left: HistoryEntry) => boolean = () => false;

function addressOf(url: string | URL): string {
  const { pathname, search, hash } = new URL(url, location.href);
  return pathname + search + hash;
}

function pathOf(address: string): string {
  return new URL(address, location.href).pathname;
}

function notify(): void {
  for (const listener of listeners) listener();
}

function enter(next: HistoryEntry): void {
  entry = next;
  if (pathOf(next.address) === pathOf(routed)) shown = next.address;
}

function cancelWrite(): void {
  clearTimeout(timer);
  timer = undefined;
}

/** Writes at once, whatever is left of the budget. */
export function writeEntry(how: HistoryWrite, written: HistoryEntry): void {
  if (how === "push" && timer !== undefined) writeEntry("replace", entry);
  cancelWrite();
  budget.spend(performance.now());
  History.prototype[`${how}State`].call(history, written.state, "", hrefOf(written.address));
  enter(written);
}

export function currentEntry(): HistoryEntry {
  return entry;
}

/** Use this rather than `location`, which is up to half a second behind in a run of changes. */
export function currentAddress(): string {
  return shown;
}

export function routedAddress(): string {
  return routed;
}

/** Changes the query or the hash. Once the budget is spent, changes are joined into a later one. */
export function setAddress(url: string, how: HistoryWrite = "replace"): void {
  const address = addressOf(url);
  if (address === shown || shown !== entry.address) return;
  const wait = budget.waitAt(performance.now());
  if (wait === 0) {
    const state = how === "push" ? { ...entry.state, layer: undefined } : entry.state;
    writeEntry(how, { address, state });
  } else {
    enter({ ...entry, address });
    timer ??= setTimeout(() => writeEntry("replace", entry), wait);
  }
  notify();
}

export function watchAddress(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `intercept` hears of Back and Forward first, and gives true to keep one from the router. */
export function onTraversal(intercept: (left: HistoryEntry) => boolean): void {
  interceptTraversal = intercept;
}

function writeForRouter(how: HistoryWrite, state: State, url?: string | URL | null): void {
  const asked = url ? addressOf(url) : routed;
  // The router repeats the last address that it knows whenever it renews its state.
  const isRepeat = !url || (how === "replace" && asked === routed);
  const address = isRepeat ? entry.address : asked;
  const staysOnPage = how === "replace" && pathOf(address) === pathOf(entry.address);
  routed = asked;
  writeEntry(how, {
    address,
    state: staysOnPage ? { ...state, layer: entry.state?.layer } : state,
  });
  // The router writes while React commits, when no update may be scheduled.
  queueMicrotask(notify);
}

function followTraversal(event: PopStateEvent): void {
  const left = entry;
  cancelWrite();
  // A link to a fragment makes an entry with no state.
  const state = event.state ?? { ...left.state, layer: undefined };
  enter({ address: addressInBar(), state });
  if (interceptTraversal(left)) event.stopImmediatePropagation();
  notify();
}

// This loads with the frame, so before the router adds its own listener.
if (typeof window !== "undefined") {
  routed = addressInBar();
  enter({ address: routed, state: history.state });
  history.pushState = (state, _, url) => writeForRouter("push", state, url);
  history.replaceState = (state, _, url) => writeForRouter("replace", state, url);
  addEventListener("popstate", followTraversal);
}
