import { useMemo } from "react";
import type { Game } from "../../services/games/contract.ts";
import { foldRecord, type MatchRecord } from "../../services/games/record/record.ts";
import { teachingOf } from "../../services/games/teaching/teachings.ts";
import type { FullMatch } from "../../services/matches/replies.ts";

export function useRecord(match: FullMatch): { game: Game; record: MatchRecord } {
  return useMemo(() => {
    const { rules: game } = teachingOf(match.game);
    return { game, record: foldRecord(game, match.events) };
  }, [match]);
}
