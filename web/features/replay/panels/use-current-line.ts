import { type RefObject, useEffect, useRef } from "react";
import type { AnyFrame } from "../timeline/timeline.ts";

/** Scrolls the panel alone: `scrollIntoView` would drag a phone's page away from the table. */
function centreCurrent(list: HTMLElement): void {
  const panel = list.parentElement;
  const current = [...list.querySelectorAll("[aria-current]")].at(-1);
  if (!panel || !current) return;
  const [outer, inner] = [panel.getBoundingClientRect(), current.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  panel.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

/** For a panel's list of steps: keeps the line of this frame in sight. */
export function useCurrentLine(frame: AnyFrame): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (list.current && frame) centreCurrent(list.current);
  }, [frame]);
  return list;
}
