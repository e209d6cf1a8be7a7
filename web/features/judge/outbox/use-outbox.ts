import { useEffect, useState, useSyncExternalStore } from "react";
import type { Game, Typed } from "../../../../services/engine/contract.ts";
import type { JudgeMessage } from "../../../../services/matches/messages.ts";
import { longestSilence, TimedSocket } from "../../../shared/api/timed-socket.ts";
import { isServedOffline } from "../console/use-offline-page.ts";
import type { ConfirmedLog } from "./local-log.ts";
import { Outbox, type OutboxSnapshot } from "./outbox.ts";
import { type OutboxStore, unsentPrefix } from "./store.ts";
import { httpTransport, retryDelay } from "./transport.ts";

/** Keeps the outbox up with the judge's socket, until the returned function is called. */
function followSocket<State, Command extends Typed, Fact extends Typed>(
  path: string,
  outbox: Outbox<State, Command, Fact>,
): () => void {
  const socket = new TimedSocket();
  let failures = 0;

  // Whatever the cause, a plain request finds it out; it also serves where sockets are blocked.
  function dropped(): void {
    socket.hangUp();
    outbox.catchUp();
    socket.after(retryDelay(failures++), connect);
  }

  function hear(data: string): void {
    const message: JudgeMessage<Command, Fact> = JSON.parse(data);
    socket.after(longestSilence, dropped);
    if (message.type !== "events") return;
    outbox.receive(message);
    if (failures > 0) outbox.wake();
    failures = 0;
  }

  function connect(): void {
    const url = new URL(`${path}/socket`, location.href.replace(/^http/, "ws"));
    url.search = `as=judge&after=${outbox.snapshot.localLog.events.length}`;
    socket.open(url, hear, dropped);
    socket.after(longestSilence, dropped);
  }

  connect();
  return () => socket.hangUp();
}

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
      if (newValue && key?.startsWith(unsentPrefix)) outbox.wake();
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
