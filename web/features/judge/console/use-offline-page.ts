import { useEffect } from "react";
import { currentEntry, writeEntry } from "../../../shared/address/history.ts";

/** Whether a reload would bring the page back with no network. Never on plain HTTP. */
export function isServedOffline(): boolean {
  return Boolean(navigator.serviceWorker?.controller);
}

function wasLoadedHere(): boolean {
  return performance.getEntriesByType("navigation")[0]?.name === location.href;
}

/**
 * A console that a link led to was never loaded as a page, and runs other files of script than it
 * would then. A hidden frame gets those into the cache. A frame's own page is cached apart.
 */
function prefetchInFrame(game: string): HTMLIFrameElement {
  fetch(location.href)
    .then((response) => response.text())
    .catch(() => {});
  const frame = document.createElement("iframe");
  frame.style.display = "none";
  frame.dataset.prefetch = game;
  frame.src = location.href;
  return document.body.appendChild(frame);
}

/** In that frame, the game whose console is to be fetched and not shown. */
export function gameToPrefetch(): string | null {
  return window.frameElement?.getAttribute("data-prefetch") ?? null;
}

/**
 * Lets the console come back with no network. A reload asks the server whatever is cached, unless a
 * service worker steps in. Going back does not, and nor does a tab that the phone had put away.
 */
export function useOfflinePage(game: string, offline: boolean): void {
  useEffect(() => {
    const frame = wasLoadedHere() ? null : prefetchInFrame(game);
    navigator.serviceWorker?.register("/console-worker.js").catch(() => {});

    // A thumb that drags the table down must not reload the page.
    const { style } = document.documentElement;
    style.overscrollBehaviorY = "none";
    return () => {
      style.overscrollBehaviorY = "";
      frame?.remove();
    };
  }, [game]);

  useEffect(() => {
    const { address, state } = currentEntry();
    if (!offline || isServedOffline() || state?.spare) return;
    // The browser's error page would take this entry's place, so Back leads to the console.
    writeEntry("push", { address, state: { ...state, layer: undefined, spare: true } });
  }, [offline]);
}
