import type { Wording } from "../../engine/wording.ts";
import type {
  Award,
  LedgerEntry,
  NamedRef,
  PointsColumn,
  Ranking,
  Scheme,
  SeasonHead,
  Stage,
} from "../seasons/replies.ts";

// The shapes that the API gives for points and standings. Points are decimals, to three places.

export interface StandingsRow extends NamedRef {
  /** Shared by those whom no tie-break parts. Null below the minimum of matches. */
  readonly rank: number | null;
  /** A player's present team. */
  readonly team: NamedRef | null;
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
  readonly runners: readonly (NamedRef & { readonly points: readonly number[] })[];
}

export interface Standings {
  readonly season: SeasonHead;
  /** Null for the whole season. */
  readonly stage: { readonly id: string; readonly name: string | null } | null;
  readonly group: NamedRef | null;
  readonly ranking: Ranking;
  /** Those that count. */
  readonly matches: number;
  readonly drafts: number;
  readonly players: readonly StandingsRow[];
  readonly teams: readonly StandingsRow[];
  readonly race: { readonly players: Race; readonly teams: Race };
}

/** What a published link opens. */
export interface PublishedStandings {
  readonly club: { readonly name: string; readonly demo: boolean };
  readonly stages: readonly Pick<Stage, "id" | "name" | "groups">[];
  readonly standings: Standings;
}

/** Something that a scheme can put a price on. */
export interface ScoringRule {
  readonly id: string;
  readonly column: PointsColumn;
  readonly name: Wording;
  /** Whether it can happen to one seat more than once in a match. */
  readonly repeats?: boolean;
}

export interface SchemePreset {
  readonly id: string;
  readonly name: Wording;
  readonly about: Wording;
  readonly scheme: Scheme;
}

export interface RuleBook {
  readonly game: string;
  readonly rules: readonly ScoringRule[];
  readonly presets: readonly SchemePreset[];
}

/** One reason for a seat's points. */
export interface PointsLine {
  readonly seat: number;
  readonly column: PointsColumn;
  readonly points: number;
  /** `remainder` is what a table's total holds beyond its columns. */
  readonly source: "rule" | "given" | "remainder" | "award" | "foul" | "adjustment" | "override";
  /** The rule, or the award. */
  readonly subject?: string;
  /** The id of the replay's step. */
  readonly step?: string;
  readonly round?: number;
  readonly target?: number;
  /** The id of the ledger's entry. */
  readonly entry?: string;
}

export interface SeatPoints {
  readonly seat: number;
  readonly player: NamedRef | null;
  readonly team: NamedRef | null;
  readonly role: string | null;
  readonly won: boolean;
  readonly points: number;
  readonly awards: readonly Award[];
  /** Whether its points came with a results table. */
  readonly given: boolean;
  readonly note: string | null;
  readonly lines: readonly PointsLine[];
}

export type PointsStatus = "running" | "draft" | "confirmed" | "void";

export interface PlacedMatch {
  readonly id: string;
  readonly stageId: string;
  readonly groupId: string | null;
  readonly label: string | null;
  readonly title: string | null;
  readonly day: string;
  readonly status: PointsStatus;
}

export interface MatchPoints extends PlacedMatch {
  readonly seasonId: string;
  readonly confirmation: { readonly by: string | null; readonly at: string } | null;
  /** Whether the match has been changed since its season was closed. */
  readonly changed: boolean;
  /** None until the match is over. */
  readonly seats: readonly SeatPoints[];
  readonly entries: readonly LedgerEntry[];
}

export interface MatchPointsReply {
  readonly game: string;
  /** Null for a match in no season. */
  readonly placed: MatchPoints | null;
}

export interface PlacedMatches {
  readonly matches: readonly PlacedMatch[];
  readonly total: number;
  readonly page: number;
  readonly pageSize: number;
}

export interface Appearance
  extends Pick<SeatPoints, "seat" | "player" | "team" | "role" | "won" | "points"> {
  readonly match: Pick<PlacedMatch, "id" | "stageId" | "label" | "title" | "day">;
}

/** All that makes up one line of the standings, the latest first. */
export interface Breakdown {
  readonly who: NamedRef;
  readonly points: number;
  readonly appearances: readonly Appearance[];
  readonly penalties: readonly LedgerEntry[];
}

export interface RankChange extends NamedRef {
  readonly before: Pick<StandingsRow, "rank" | "points">;
  readonly after: Pick<StandingsRow, "rank" | "points">;
}

/** What another scheme would do to the whole season's tables. Only lines that change are listed. */
export interface SchemePreview {
  readonly matches: number;
  readonly changedMatches: number;
  /** Those with points from a results table, which no scheme changes. */
  readonly givenMatches: number;
  readonly players: readonly RankChange[];
  readonly teams: readonly RankChange[];
}
