import { useEffect, useState, useSyncExternalStore } from "react";
import type { Game, Typed } from "../../../../../services/engine/contract.ts";
import { isServedOffline } from "../use-offline-page.ts";
import { follow } from "./follow.ts";
import { httpPost } from "./http-post.ts";
import type { Log } from "./ledger.ts";
import { Outbox, type Snapshot } from "./outbox.ts";
import type { Shelf } from "./shelf.ts";

/** The match at `path`, starting from `log`. What is unsent goes on being sent after unmounting. */
export function useOutbox<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  path: string,
  log: Log<Command, Fact>,
  shelf: Shelf,
): [Outbox<State, Command, Fact>, Snapshot<State, Command, Fact>] {
  const [outbox] = useState(() => {
    const made = new Outbox(game, log, shelf, httpPost<Command, Fact>(path));
    made.wake();
    return made;
  });
  const snapshot = useSyncExternalStore(outbox.subscribe, () => outbox.snapshot);
  const shutOut = snapshot.halt !== null && snapshot.halt.why !== "refused";

  useEffect(() => (shutOut ? undefined : follow(path, outbox)), [path, outbox, shutOut]);

  useEffect(() => {
    const ending = new AbortController();
    const { signal } = ending;
    const comeBack = (): void => {
      outbox.catchUp();
      outbox.wake();
    };
    const adopt = ({ key, newValue }: StorageEvent): void => {
      if (newValue && key?.startsWith("fupan.unsent.")) outbox.wake();
    };
    const warn = (event: BeforeUnloadEvent): void => {
      const { fragile, offline } = outbox.snapshot;
      if (fragile || (offline && !isServedOffline())) event.preventDefault();
    };
    addEventListener("storage", adopt, { signal });
    addEventListener("online", comeBack, { signal });
    addEventListener("offline", () => outbox.catchUp(), { signal });
    addEventListener("beforeunload", warn, { signal });
    // A phone that has slept has a dead socket, and does not yet know it.
    document.addEventListener("visibilitychange", comeBack, { signal });
    return () => ending.abort();
  }, [outbox]);

  return [outbox, snapshot];
}
