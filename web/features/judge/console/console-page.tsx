"use client";

import { useLocale } from "next-intl";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGamePart } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { api } from "../../../shared/api/client.ts";
import { asApiError } from "../../../shared/api/error.ts";
import { OutboxStore } from "../outbox/store.ts";
import { type ConsoleAccess, Gate } from "./gate.tsx";
import { gameToPrefetch } from "./use-offline-page.ts";

/** Read afresh each time: a cached log would put an old question to the judge. */
async function openMatch(path: string, store: OutboxStore): Promise<ConsoleAccess> {
  try {
    const match = await api<MatchReply>(path, { timeout: 8_000 });
    if (match.resultOnly) {
      // It has no steps, and is corrected on its own page.
      location.replace(location.pathname.replace(/\/judge\/?$/, ""));
      return { as: "loading" };
    }
    if (match.view === "full" && match.may.judge) {
      store.keepLog(match.game, match);
      return { as: "judge", log: match };
    }
    store.dropLog();
    return { as: "reader", match };
  } catch (thrown) {
    const error = asApiError(thrown);
    if (!error.passing) store.dropLog();
    const log = store.log();
    return log ? { as: "judge", log } : { as: "failure", error };
  }
}

function OpenedConsole(): ReactNode {
  const { club, match } = useAddress();
  const path = `/api/clubs/${club}/matches/${match}`;
  const [store] = useState(() => new OutboxStore(() => localStorage, match, club));
  const [access, setAccess] = useState<ConsoleAccess>({ as: "loading" });

  const reopen = useCallback((): void => {
    setAccess({ as: "loading" });
    void openMatch(path, store).then(setAccess);
  }, [path, store]);

  useEffect(reopen, [reopen]);

  if (access.as === "judge") {
    const game = pageGame(access.log.game);
    return (
      <WithGamePart game={game} part={game.console}>
        {(Console) => <Console path={path} log={access.log} store={store} onShutOut={reopen} />}
      </WithGamePart>
    );
  }
  return <Gate path={path} access={access} unsent={store.unsent().length} reopen={reopen} />;
}

export function ConsolePage(): ReactNode {
  const language = useLocale();
  const prefetched = gameToPrefetch();
  useEffect(() => {
    if (!prefetched) return;
    const leave = (): void => window.frameElement?.remove();
    const game = pageGame(prefetched);
    const parts = [game.names, game.messages[language], game.console];
    Promise.all(parts.map((part) => part.load())).then(leave, leave);
  }, [prefetched, language]);
  return prefetched ? null : <OpenedConsole />;
}
