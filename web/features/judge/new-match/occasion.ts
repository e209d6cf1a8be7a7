import type { Typed } from "../../../../services/engine/contract.ts";
import type { MatchKind, Open } from "../../../../services/engine/history/events.ts";
import { type Lineup, seatingOf } from "../seating/lineup.ts";
import { evening } from "./evening.ts";

/** What a new match has in any game. */
export interface Occasion {
  /** May be longer than the table, so that trying a smaller one loses no name. */
  readonly lineup: Lineup;
  readonly title: string;
  readonly playedOn: string;
  readonly kind: MatchKind;
}

export function blankOccasion(): Occasion {
  return { lineup: [], title: "", playedOn: evening(), kind: "official" };
}

export function lineupAt(seats: number, { lineup }: Occasion): Lineup {
  return Array.from({ length: seats }, (_, index) => lineup[index] ?? null);
}

export function openingOf(setUp: Typed, seats: number, occasion: Occasion): Open {
  const title = occasion.title.trim();
  return {
    type: "open",
    setUp,
    title: title ? { text: title } : null,
    playedOn: occasion.playedOn || null,
    kind: occasion.kind,
    players: seatingOf(lineupAt(seats, occasion)).filter(({ player }) => player !== null),
  };
}
