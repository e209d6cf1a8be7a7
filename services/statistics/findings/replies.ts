import type { Rate } from "../replies.ts";

// Types only, so that pages may import it.

export interface PlayerFinding {
  /** One of the game's `overall`. */
  readonly measure: string;
  readonly rate: Rate;
  /** `even` is a gap that luck could explain. */
  readonly verdict: "better" | "worse" | "even" | "too-few";
  /** The rest of the club's rate, with the hands that the player was dealt. Null for `too-few`. */
  readonly expected: number | null;
  /** Of this comparison alone, before the others are allowed for. */
  readonly p: number | null;
}

/** `GET /players/:player/findings`. Every measure that was looked at, the surest first. */
export interface Findings {
  readonly findings: readonly PlayerFinding[];
  readonly leastMatches: number;
  /** The club's side of the comparison lacks the latest changes. */
  readonly updating: boolean;
}
