import { createContext, type ReactNode, use, useMemo } from "react";
import { foldRecord, type MatchRecord } from "../../../../services/engine/history/record.ts";
import type { Teaching } from "../../../../services/engine/teaching/teaching.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { useLazy } from "../../../shared/ui/lazy.ts";
import { Loading } from "../../../shared/ui/loading.tsx";

const CurrentTeaching = createContext<Teaching | null>(null);

/** Fetches the current game's teaching, which brings its rules. */
export function WithTeaching({ children }: { children: ReactNode }): ReactNode {
  const teaching = useLazy(useCurrentGame().teaching);
  return teaching ? <CurrentTeaching value={teaching}>{children}</CurrentTeaching> : <Loading />;
}

export function useRecord(match: FullMatch): { teaching: Teaching; record: MatchRecord } {
  const teaching = use(CurrentTeaching);
  if (!teaching) throw new Error("This part belongs inside <WithTeaching>.");
  const record = useMemo(() => foldRecord(teaching.rules, match.events), [teaching, match]);
  return { teaching, record };
}
