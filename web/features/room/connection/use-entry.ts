import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { RoomConnection, type RoomCredentials, type RoomSnapshot } from "./room-connection.ts";
import { useSeatKey } from "./use-seat-key.ts";

/** New credentials start from nothing, so that one viewer's secrets never reach the next. */
function useConnection({ code, as, key }: RoomCredentials): [RoomConnection, RoomSnapshot] {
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

interface Entry {
  readonly connection: RoomConnection;
  readonly snapshot: RoomSnapshot;
  /** The credentials are about to be changed for others. */
  readonly switching: boolean;
  /** The key that this device held no longer opens a seat. */
  readonly unseated: boolean;
  setKey(key: string | null): void;
}

/** Comes in as the address says, or else as the room's judge, a seat or a spectator, in that order. */
export function useEntry(code: string, asked: "spectator" | "caster" | null): Entry {
  const [seatKey, setSeatKey] = useSeatKey(code, asked === null);
  const [judging, setJudging] = useState<"no" | "yes" | "refused">("no");
  const [unseated, setUnseated] = useState(false);

  function credentialsOf(): RoomCredentials {
    if (asked) return { code, as: asked, key: asked === "caster" ? location.hash.slice(1) : null };
    if (judging === "yes") return { code, as: "judge", key: null };
    return { code, as: seatKey ? "seat" : "spectator", key: seatKey };
  }

  const [connection, snapshot] = useConnection(credentialsOf());
  const { roomMessage, socketState } = snapshot;
  const mayJudge =
    asked === null && roomMessage ? roomMessage.you.host && roomMessage.room.settings.judged : null;
  const shutOut = asked === null && socketState === "shut-out";
  const { as } = connection.credentials;

  useEffect(() => {
    if (shutOut && as === "judge") setJudging("refused");
    else if (mayJudge === false) setJudging("no");
    else if (mayJudge && judging === "no") setJudging("yes");
  }, [shutOut, as, mayJudge, judging]);

  useEffect(() => {
    if (!shutOut || as !== "seat") return;
    setSeatKey(null);
    setUnseated(true);
  }, [shutOut, as, setSeatKey]);

  return {
    connection,
    snapshot,
    switching: shutOut || (mayJudge === true && judging === "no"),
    unseated,
    setKey(key) {
      setSeatKey(key);
      setUnseated(false);
    },
  };
}
