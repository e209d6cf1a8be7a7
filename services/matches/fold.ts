import type { Game } from "../engine/contract.ts";
import type { MatchEvent } from "../engine/history/events.ts";
import { applyEvent, emptyRecord, type MatchRecord } from "../engine/history/record.ts";
import { inTimeSlices, type Work } from "../time-slices.ts";

function* folding(game: Game, events: readonly MatchEvent[]): Work<MatchRecord> {
  let record = emptyRecord(game);
  for (const event of events) {
    record = applyEvent(game, record, event);
    yield;
  }
  return record;
}

/** `foldRecord` for a server. Each undo or correction folds the match again, which can take seconds. */
export function foldLog(game: Game, events: readonly MatchEvent[]): Promise<MatchRecord> {
  return inTimeSlices(folding(game, events));
}
