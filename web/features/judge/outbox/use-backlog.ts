import { useEffect, useState } from "react";
import type { Typed } from "../../../../services/engine/contract.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { refresh } from "../../../shared/api/use-api.ts";
import { OutboxStore, outboxStoresIn } from "./store.ts";
import { type Halt, httpTransport, retryDelay, type Transport } from "./transport.ts";

/** A match of which this device holds steps that the server lacks. */
export interface Backlog {
  readonly club: string;
  readonly match: string;
  readonly count: number;
  /** Null while it waits only for a connection. */
  readonly halt: Halt | null;
}

const storage = (): Storage => localStorage;

/** The commands that 0.1.0 left name no club, so they are tried in the one that is open. */
function backlogsOf(openClub: string, halts: ReadonlyMap<string, Halt>): Backlog[] {
  return outboxStoresIn(storage).flatMap((store) => {
    const { match } = store;
    const club = store.club ?? openClub;
    const halt = halts.get(match) ?? null;
    const mayBeElsewhere = !store.club && halt !== null && halt.why !== "refused";
    return club && !mayBeElsewhere ? { club, match, count: store.unsent().length, halt } : [];
  });
}

/**
 * Sends what a console left unsent, in order, with no need of the match's log or rules. Gives what
 * stood in the way, or null once the server has it all. Nothing that was refused is given up.
 */
export async function sendBacklog(
  store: OutboxStore,
  transport: Transport<Typed, Typed>,
): Promise<Halt | "unreachable" | null> {
  for (const entry of store.unsent()) {
    const delivery = await transport.send(entry.submission);
    if (delivery === "unreachable") return delivery;
    if ("halt" in delivery) return delivery.halt;
    store.extendLog(delivery.update);
    store.drop(entry);
  }
  return null;
}

/** Sends whatever the device holds, but for the match `except`, whose own console does that. */
export function useBacklog(except?: string): {
  backlogs: readonly Backlog[];
  discard(match: string): void;
} {
  const { club: openClub } = useAddress();
  const [backlogs, setBacklogs] = useState<readonly Backlog[]>([]);

  useEffect(() => {
    const ending = new AbortController();
    const { signal } = ending;
    const halts = new Map<string, Halt>();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let sending = false;

    /** Gives those that can still be sent. */
    function show(): Backlog[] {
      const held = backlogsOf(openClub, halts).filter(({ match }) => match !== except);
      if (!signal.aborted) setBacklogs(held);
      return held.filter(({ halt }) => !halt);
    }

    async function send(failures: number): Promise<void> {
      if (sending || signal.aborted) return;
      sending = true;
      clearTimeout(timer);
      for (const { club, match } of show()) {
        const path = `/api/clubs/${club}`;
        const store = new OutboxStore(storage, match, club);
        const obstacle = await sendBacklog(store, httpTransport(`${path}/matches/${match}`));
        if (obstacle === null) void refresh(path);
        else if (obstacle !== "unreachable") halts.set(match, obstacle);
      }
      sending = false;
      if (show().length > 0) timer = setTimeout(() => send(failures + 1), retryDelay(failures));
    }

    const sendNow = (): void => void send(0);
    addEventListener("online", sendNow, { signal });
    document.addEventListener("visibilitychange", sendNow, { signal });
    sendNow();
    return () => ending.abort();
  }, [openClub, except]);

  function discard(match: string): void {
    const store = new OutboxStore(storage, match);
    for (const entry of store.unsent()) store.drop(entry);
    setBacklogs(backlogs.filter((backlog) => backlog.match !== match));
  }

  return { backlogs, discard };
}
