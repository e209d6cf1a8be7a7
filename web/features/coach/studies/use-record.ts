import { useMemo } from "react";
import { teachingOf } from "../../../../services/coach/teachings.ts";
import { foldRecord, type MatchRecord } from "../../../../services/engine/history/record.ts";
import type { Teaching } from "../../../../services/engine/teaching/teaching.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";

export function useRecord(match: FullMatch): { teaching: Teaching; record: MatchRecord } {
  return useMemo(() => {
    const teaching = teachingOf(match.game);
    return { teaching, record: foldRecord(teaching.rules, match.events) };
  }, [match]);
}
