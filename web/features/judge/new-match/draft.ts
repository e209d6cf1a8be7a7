import type { Typed } from "../../../../services/engine/contract.ts";
import type { MatchKind, Open } from "../../../../services/engine/history/events.ts";
import { type Lineup, seatingOf } from "../seating/lineup.ts";
import { dateOfPlay } from "./date-of-play.ts";

/** What a new match has in any game. */
export interface NewMatchDraft {
  /** May be longer than the table, so that trying a smaller one loses no name. */
  readonly lineup: Lineup;
  readonly title: string;
  readonly playedOn: string;
  readonly kind: MatchKind;
}

export function blankNewMatch(): NewMatchDraft {
  return { lineup: [], title: "", playedOn: dateOfPlay(), kind: "official" };
}

export function lineupAt(seats: number, { lineup }: NewMatchDraft): Lineup {
  return Array.from({ length: seats }, (_, index) => lineup[index] ?? null);
}

export function openCommandOf(setUp: Typed, seats: number, draft: NewMatchDraft): Open {
  const title = draft.title.trim();
  return {
    type: "open",
    setUp,
    title: title ? { text: title } : null,
    playedOn: draft.playedOn || null,
    kind: draft.kind,
    players: seatingOf(lineupAt(seats, draft)).filter(({ player }) => player !== null),
  };
}
