import type { Typed } from "../../../../services/engine/contract.ts";
import type { MatchKind, Open } from "../../../../services/engine/history/events.ts";
import { type Lineup, seatingOf } from "../seating/lineup.ts";

/** What a new match has in any game. */
export interface NewMatchDraft {
  /** May be longer than the table, so that trying a smaller one loses no name. */
  readonly lineup: Lineup;
  readonly title: string;
  readonly playedOn: string;
  readonly kind: MatchKind;
}

/** The hour at which a new day of play begins. */
const daybreak = 6;

/**
 * The date of a match that starts now, on this device's calendar and not in UTC. A game after
 * midnight belongs to the evening before.
 */
export function dateOfPlay(now: Date = new Date()): string {
  const day = now.getDate() - (now.getHours() < daybreak ? 1 : 0);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), day)).toISOString().slice(0, 10);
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
