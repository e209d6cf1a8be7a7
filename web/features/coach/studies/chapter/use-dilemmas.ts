import { useMemo } from "react";
import type { Seat } from "../../../../../services/engine/contract.ts";
import { seatsUpTo } from "../../../../../services/engine/seats.ts";
import { positionAt } from "../../../../../services/engine/teaching/position.ts";
import type { Dilemma } from "../../../../../services/engine/teaching/teaching.ts";
import type { FullMatch } from "../../../../../services/matches/replies.ts";
import { useRecord } from "../use-record.tsx";

export interface SeatDilemma extends Dilemma {
  readonly step: string;
  readonly seat: Seat;
}

/** Every choice that a seat made in these steps. Each could be a puzzle. */
export function useDilemmas(match: FullMatch, steps: readonly string[]): SeatDilemma[] {
  const { teaching, record } = useRecord(match);
  const ids = steps.join(" ");
  return useMemo(() => {
    return ids.split(" ").flatMap((step) => {
      const position = positionAt(teaching, record, step);
      return seatsUpTo(match.seats).flatMap((seat) => {
        const dilemma = position?.dilemmaOf(seat);
        return dilemma ? { ...dilemma, step, seat } : [];
      });
    });
  }, [teaching, record, match, ids]);
}
