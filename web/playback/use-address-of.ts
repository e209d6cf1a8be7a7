import { useEffect, useRef } from "react";
import { type Query, setQuery } from "../address/query.ts";

/** Safari throws once the address has changed 100 times in a few seconds, as a slider would. */
const pause = 150;

function leadsAway({ target }: Event): boolean {
  const link = target instanceof Element ? target.closest("a") : null;
  return link !== null && link.pathname !== location.pathname;
}

/** Writes `query` into the address, but not while a link is being followed: that would cancel it. */
export function useAddressOf(query: Query): void {
  const leaving = useRef(false);

  useEffect(() => {
    const { pathname } = location;
    let written = false;
    const write = (): void => {
      if (!written && !leaving.current && location.pathname === pathname) setQuery(query);
      written = true;
    };
    const notice = (event: Event): void => {
      const away = event.type === "click" && leadsAway(event);
      // The back button should come back to this very step.
      if (away) write();
      leaving.current = away;
    };
    const timer = setTimeout(write, pause);
    const signs = ["click", "keydown", "pointerdown"];
    for (const sign of signs) addEventListener(sign, notice, true);
    return () => {
      clearTimeout(timer);
      for (const sign of signs) removeEventListener(sign, notice, true);
    };
  }, [query]);
}
