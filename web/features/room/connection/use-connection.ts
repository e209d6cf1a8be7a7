import { useEffect, useMemo, useSyncExternalStore } from "react";
import { RoomConnection, type RoomCredentials, type RoomSnapshot } from "./room-connection.ts";

/** New credentials start from nothing, so that one viewer's secrets never reach the next. */
export function useConnection({ code, as, key }: RoomCredentials): [RoomConnection, RoomSnapshot] {
  const connection = useMemo(
    () => new RoomConnection(location.origin, { code, as, key }),
    [code, as, key],
  );

  useEffect(() => {
    const socket = connection.open();
    const listening = new AbortController();
    const { signal } = listening;
    const test = (): void => {
      if (!document.hidden) socket.test();
    };
    document.addEventListener("visibilitychange", test, { signal });
    for (const name of ["online", "offline", "pageshow"]) addEventListener(name, test, { signal });
    return () => {
      listening.abort();
      socket.close();
    };
  }, [connection]);

  return [connection, useSyncExternalStore(connection.subscribe, () => connection.snapshot)];
}
