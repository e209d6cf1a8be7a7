/**
 * Back closes the uppermost dialog, because each stands on a history entry of its own. A dialog that
 * is closed otherwise leaves its entry for the next to use, and Back passes over it. Taking it away
 * would need `history.back()`, which races with a link that the dialog has just followed.
 */
import { randomUuid } from "../api/uuid.ts";
import {
  currentEntry,
  type DialogLayer,
  type HistoryEntry,
  type HistoryWrite,
  onTraversal,
  writeEntry,
} from "./history.ts";

/** What closes each open dialog, the uppermost last. */
const closers: (() => void)[] = [];

function writeLayer(how: HistoryWrite, layer: DialogLayer): DialogLayer {
  const { address, state } = currentEntry();
  writeEntry(how, { address, state: { ...state, layer } });
  return layer;
}

function addEntry(): void {
  const below =
    currentEntry().state?.layer ?? writeLayer("replace", { page: randomUuid(), depth: 0 });
  // Going back to the entry below must not scroll the page to where it once was.
  history.scrollRestoration = "manual";
  writeLayer("push", { ...below, depth: below.depth + 1 });
  history.scrollRestoration = "auto";
}

/** Has Back call `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  if ((currentEntry().state?.layer?.depth ?? 0) < closers.length) addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

function moveWithinPage(left: HistoryEntry): boolean {
  const { state } = currentEntry();
  const [from, to] = [left.state?.layer, state?.layer];
  if (!from || !to || from.page !== to.page) return false;
  // The address may have changed since this entry was covered.
  writeEntry("replace", { address: left.address, state });
  setTimeout(() => {
    history.scrollRestoration = "auto";
  });
  const close = closers.at(-1);
  if (to.depth > from.depth) history.forward();
  else if (close) close();
  else history.go(-to.depth - 1);
  return true;
}

onTraversal(moveWithinPage);
