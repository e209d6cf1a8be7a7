import type { MouseEvent } from "react";

/** For a link that opens in place. A click that asks for a new tab or window is left to the browser. */
export function onPlainClick(open: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open();
  };
}
