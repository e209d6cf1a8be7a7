import type { Result, SeatResult } from "../../../../services/engine/contract.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import type { PosterChapter, PosterSeat } from "../../../shared/share/poster.ts";

/** What a game tells of a finished match on its poster. */
export interface Recap {
  readonly winner: string;
  readonly seats: readonly Omit<PosterSeat, "name">[];
  readonly chapters: readonly PosterChapter[];
}

export type Say = (wording: Wording) => string;

/** Null if the match has not ended. */
export type Recapper = (match: FullMatch, say: Say) => Recap | null;

export type RecapRole = Pick<PosterSeat, "tone" | "role" | "emblem" | "notes">;

/** Of a match that has only a result. */
export function bareRecap(
  { winner, seats }: Result,
  roleOfSeat: (seat: SeatResult) => RecapRole,
): Recap {
  const told = seats.map((each) => ({ ...roleOfSeat(each), seat: each.seat, won: each.won }));
  return { winner, seats: told, chapters: [] };
}
