import { useEffect, useMemo, useSyncExternalStore } from "react";
import { type Pass, RoomLink, type Snapshot } from "./room-link.ts";

/** A new pass starts from nothing, so that one viewer's secrets never reach the next. */
export function useLink({ code, as, key }: Pass): [RoomLink, Snapshot] {
  const link = useMemo(() => new RoomLink(location.origin, { code, as, key }), [code, as, key]);

  useEffect(() => {
    const line = link.open();
    const listening = new AbortController();
    const { signal } = listening;
    const test = (): void => {
      if (!document.hidden) line.test();
    };
    document.addEventListener("visibilitychange", test, { signal });
    for (const name of ["online", "offline", "pageshow"]) addEventListener(name, test, { signal });
    return () => {
      listening.abort();
      line.close();
    };
  }, [link]);

  return [link, useSyncExternalStore(link.subscribe, () => link.snapshot)];
}
