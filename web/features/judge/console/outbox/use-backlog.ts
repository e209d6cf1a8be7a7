import { useEffect, useState } from "react";
import { useAddress } from "../../../../shared/address/address.ts";
import { refresh } from "../../../../shared/api/use-api.ts";
import { sendBacklog } from "./backlog.ts";
import { httpPost } from "./http-post.ts";
import { type Halt, pauseAfter } from "./post.ts";
import { Shelf, shelvesIn } from "./shelf.ts";

/** A match of which this device holds steps that the server lacks. */
export interface Backlog {
  readonly club: string;
  readonly match: string;
  readonly count: number;
  /** Null while it waits only for a connection. */
  readonly halt: Halt | null;
}

const store = (): Storage => localStorage;

/** The commands that 0.1.0 left name no club, so they are tried in the one that is open. */
function backlogsOf(openClub: string, halts: ReadonlyMap<string, Halt>): Backlog[] {
  return shelvesIn(store).flatMap((shelf) => {
    const { match } = shelf;
    const club = shelf.club ?? openClub;
    const halt = halts.get(match) ?? null;
    const mayBeElsewhere = !shelf.club && halt !== null && halt.why !== "refused";
    return club && !mayBeElsewhere ? { club, match, count: shelf.unsent().length, halt } : [];
  });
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
        const shelf = new Shelf(store, match, club);
        const obstacle = await sendBacklog(shelf, httpPost(`${path}/matches/${match}`));
        if (obstacle === null) void refresh(path);
        else if (obstacle !== "unreachable") halts.set(match, obstacle);
      }
      sending = false;
      if (show().length > 0) timer = setTimeout(() => send(failures + 1), pauseAfter(failures));
    }

    const sendNow = (): void => void send(0);
    addEventListener("online", sendNow, { signal });
    document.addEventListener("visibilitychange", sendNow, { signal });
    sendNow();
    return () => ending.abort();
  }, [openClub, except]);

  function discard(match: string): void {
    const shelf = new Shelf(store, match);
    for (const entry of shelf.unsent()) shelf.drop(entry);
    setBacklogs(backlogs.filter((backlog) => backlog.match !== match));
  }

  return { backlogs, discard };
}
