/** In points above or below the club's average. */
export interface Strength {
  readonly mu: number;
  readonly sigma: number;
  readonly matches: number;
}

/** Strengths by `keyOf`. One that is missing has yet to play. */
export type Strengths = Map<string, Strength>;

export interface RatedSeat {
  readonly player: string | null;
  readonly side: string;
  readonly won: boolean;
}

export interface RatedMatch {
  readonly winner: string;
  readonly seats: readonly RatedSeat[];
  /** Who hold a side's edge: the club over all its boards, and this board beyond that. */
  readonly club: string;
  readonly board: string;
}

/** The `side` of the rating over all sides. */
export const allSides = "all";

export function keyOf(holder: string, side: string): string {
  return `${holder}/${side}`;
}
