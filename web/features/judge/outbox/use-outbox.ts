import { useEffect, useState, useSyncExternalStore } from "react";
import type { Game, Typed } from "../../../../services/engine/contract.ts";
import { isServedOffline } from "../console/use-offline-page.ts";
import { followSocket } from "./follow.ts";
import { httpTransport } from "./http-post.ts";
import type { ConfirmedLog } from "./local-log.ts";
import { Outbox, type OutboxSnapshot } from "./outbox.ts";
import type { OutboxStore } from "./store.ts";

/** The match at `path`, starting from `log`. What is unsent goes on being sent after unmounting. */
export function useOutbox<State, Command extends Typed, Fact extends Typed>(
  game: Game<State, Command, Fact>,
  path: string,
  log: ConfirmedLog<Command, Fact>,
  store: OutboxStore,
): [Outbox<State, Command, Fact>, OutboxSnapshot<State, Command, Fact>] {
  const [outbox] = useState(() => {
    const made = new Outbox(game, log, store, httpTransport<Command, Fact>(path));
    made.wake();
    return made;
  });
  const snapshot = useSyncExternalStore(outbox.subscribe, () => outbox.snapshot);
  const shutOut = snapshot.halt !== null && snapshot.halt.why !== "refused";

  useEffect(() => (shutOut ? undefined : followSocket(path, outbox)), [path, outbox, shutOut]);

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
      const { unstored, offline } = outbox.snapshot;
      if (unstored || (offline && !isServedOffline())) event.preventDefault();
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
