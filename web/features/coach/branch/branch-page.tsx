"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import type { MatchReply } from "../../../../services/matches/replies.ts";
import { pageGame } from "../../../games/index.ts";
import { WithGamePart } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { setAddress } from "../../../shared/address/history.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { Failure } from "../../../shared/ui/failure.tsx";
import { Loading } from "../../../shared/ui/loading.tsx";
import { Site } from "../../frame/frame.tsx";
import { NoBranch } from "./no-branch.tsx";

/** Signing in leads back to the same address, but without what follows its `#`. */
function useHashThroughSignIn(refused: boolean): void {
  useEffect(() => {
    const here = location.pathname + location.search;
    const kept = readStored("branch", "tab");
    if (!location.hash && kept?.startsWith(`${here}#`)) setAddress(kept);
    writeStored("branch", refused ? here + location.hash : "", "tab");
  }, [refused]);
}

export function BranchPage(): ReactNode {
  const t = useTranslations("branch");
  const address = useAddress();
  const { data: match, error } = useApi<MatchReply>(
    `/api/clubs/${address.club}/matches/${address.match}`,
    { revalidateOnFocus: false, revalidateOnReconnect: false },
  );
  useHashThroughSignIn(!match && error !== undefined);
  if (!match) return <Site>{error ? <Failure error={error} /> : <Loading />}</Site>;
  if (!match.over || match.view !== "full") return <NoBranch why={t("notOver")} />;
  const game = pageGame(match.game);
  return (
    <WithGamePart game={game} part={game.branch}>
      {(Branch) => <Branch key={match.events.length} match={match} />}
    </WithGamePart>
  );
}
