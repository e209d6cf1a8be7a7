import { useMemo } from "react";
import { teachingOf } from "../../../../services/coach/teachings.ts";
import type { Game } from "../../../../services/engine/contract.ts";
import { foldRecord, type MatchRecord } from "../../../../services/engine/history/record.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";

export function useRecord(match: FullMatch): { game: Game; record: MatchRecord } {
  return useMemo(() => {
    const { rules: game } = teachingOf(match.game);
    return { game, record: foldRecord(game, match.events) };
  }, [match]);
}
