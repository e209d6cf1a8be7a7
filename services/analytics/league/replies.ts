import type { Named, Ranking, SeasonHead } from "../../clubs/seasons/replies.ts";

// The shapes that the API gives for points and standings. Points are decimals, to three places.

export interface Standing extends Named {
  /** Shared by those whom no tie-break parts. Null below the minimum of matches. */
  readonly rank: number | null;
  /** A player's present team. */
  readonly team: Named | null;
  /** For a team, these two count seats. */
  readonly played: number;
  readonly won: number;
  /** All told: `carried` and `penalties` are in it. */
  readonly points: number;
  /** Rounded for show; ranks compare the exact fractions. Null with no match. */
  readonly average: number | null;
  readonly carried: number;
  readonly penalties: number;
  readonly mvp: number;
  readonly svp: number;
  readonly scapegoat: number;
  readonly advances: boolean;
}

/** The leaders' totals at the end of each day of play. */
export interface Race {
  readonly days: readonly string[];
  readonly runners: readonly (Named & { readonly points: readonly number[] })[];
}

export interface Standings {
  readonly season: SeasonHead;
  /** Null for the whole season. */
  readonly stage: { readonly id: string; readonly name: string | null } | null;
  readonly group: Named | null;
  readonly ranking: Ranking;
  /** Those that count. */
  readonly matches: number;
  readonly drafts: number;
  readonly players: readonly Standing[];
  readonly teams: readonly Standing[];
  readonly race: { readonly players: Race; readonly teams: Race };
}
