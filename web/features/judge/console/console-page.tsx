"use client";

import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { api } from "../../../shared/api/client.ts";
import { type ApiError, asApiError } from "../../../shared/api/error.ts";
import { Gate } from "./gate.tsx";
import { type GameLog, Shelf } from "./outbox/shelf.ts";
import { rehearsedGame } from "./use-offline-page.ts";

export type Opening =
  | { readonly as: "loading" }
  | { readonly as: "judge"; readonly log: GameLog }
  | { readonly as: "onlooker"; readonly match: MatchReply }
  | { readonly as: "failure"; readonly error: ApiError };

/** Read afresh each time: a cached log would put an old question to the judge. */
async function openMatch(path: string, shelf: Shelf): Promise<Opening> {
  try {
    const match = await api<MatchReply>(path, { timeout: 8_000 });
    if (match.resultOnly) {
      // It has no steps, and is corrected on its own page.
      location.replace(location.pathname.replace(/\/judge\/?$/, ""));
      return { as: "loading" };
    }
    if (match.view === "full" && match.may.judge) {
      shelf.keepLog(match.game, match);
      return { as: "judge", log: match };
    }
    shelf.dropLog();
    return { as: "onlooker", match };
  } catch (thrown) {
    const error = asApiError(thrown);
    if (!error.passing) shelf.dropLog();
    const log = shelf.log();
    return log ? { as: "judge", log } : { as: "failure", error };
  }
}

function OpenedConsole(): ReactNode {
  const { club, match } = useAddress();
  const path = `/api/clubs/${club}/matches/${match}`;
  const [shelf] = useState(() => new Shelf(() => localStorage, match, club));
  const [opening, setOpening] = useState<Opening>({ as: "loading" });

  const reopen = useCallback((): void => {
    setOpening({ as: "loading" });
    void openMatch(path, shelf).then(setOpening);
  }, [path, shelf]);

  useEffect(reopen, [reopen]);

  if (opening.as === "judge") {
    const { Console } = pageGame(opening.log.game);
    return <Console path={path} log={opening.log} shelf={shelf} onShutOut={reopen} />;
  }
  return <Gate path={path} opening={opening} unsent={shelf.unsent().length} reopen={reopen} />;
}

export function ConsolePage(): ReactNode {
  const rehearsed = rehearsedGame();
  useEffect(() => {
    if (!rehearsed) return;
    const leave = (): void => window.frameElement?.remove();
    pageGame(rehearsed).Console.load().then(leave, leave);
  }, [rehearsed]);
  return rehearsed ? null : <OpenedConsole />;
}
