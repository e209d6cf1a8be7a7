// The shapes that the API takes and gives for seasons. Points here are decimals, to three places.

/** 胜负分, 投票分, 行为分, 特殊分, 违规分. */
export const columns = ["result", "vote", "behaviour", "special", "foul"] as const;
export type PointsColumn = (typeof columns)[number];

export const awards = ["mvp", "svp", "scapegoat"] as const;
export type Award = (typeof awards)[number];

export const tieBreaks = ["mvp", "svp", "scapegoat", "won", "winRate", "played"] as const;
export type TieBreak = (typeof tieBreaks)[number];

export interface Price {
  readonly points: number;
  /** How many times a match it counts for one seat. Null for every time. */
  readonly most: number | null;
}

export interface Ranking {
  readonly by: "total" | "average";
  /** With fewer matches, a line is listed last and has no rank. */
  readonly minimum: number;
  readonly tieBreaks: readonly TieBreak[];
}

export interface Scheme {
  /** By the ids of the game's rules. One that is left out is worth nothing. */
  readonly prices: Readonly<Record<string, Price>>;
  readonly awards: Readonly<Record<Award, number>>;
  /** What a foul may cost, as positive amounts. Null sets no bounds. */
  readonly fouls: { readonly least: number; readonly most: number } | null;
  readonly ranking: Ranking;
}

export interface NamedRef {
  readonly id: string;
  readonly name: string;
}

export interface Entrant extends NamedRef {
  readonly kind: "team" | "player";
  readonly groupId: string | null;
}

export interface Stage {
  readonly id: string;
  /** Null for a first stage that nobody named. */
  readonly name: string | null;
  readonly carries: boolean;
  readonly advancing: number | null;
  readonly groups: readonly NamedRef[];
  readonly entrants: readonly Entrant[];
}

export interface Team extends NamedRef {
  readonly coach: NamedRef | null;
  /** Those whose latest signing is with this team. */
  readonly players: readonly NamedRef[];
}

export interface Signing {
  readonly id: string;
  readonly player: NamedRef;
  readonly teamId: string | null;
  /** Null for the start of the season. */
  readonly since: string | null;
}

export interface SeasonHead extends NamedRef {
  readonly game: string;
  readonly competition: string | null;
  readonly closed: boolean;
}

export interface Season extends SeasonHead {
  readonly scheme: Scheme;
  readonly stages: readonly Stage[];
  /** Where a new match goes: the last stage that has a match or an entrant, or else the first. */
  readonly currentStageId: string;
  readonly teams: readonly Team[];
  /** The earliest first. */
  readonly signings: readonly Signing[];
}

export interface ListedSeason extends SeasonHead {
  readonly matches: number;
  readonly drafts: number;
  readonly from: string | null;
  readonly to: string | null;
}

/** The most that a season holds of each. Groups are by stage, and entries by match. */
export const seasonLimits = {
  stages: 20,
  groups: 32,
  teams: 256,
  signings: 10_000,
  entries: 500,
  penalties: 10_000,
};

/** What a judge writes in the ledger. */
export type EntryBody =
  /** The latest names the award's holder. A null seat gives it to nobody. */
  | {
      readonly kind: "award";
      readonly matchId: string;
      readonly seat: number | null;
      readonly award: Award;
    }
  | {
      readonly kind: "foul";
      readonly matchId: string;
      readonly seat: number;
      readonly points: number;
    }
  /** An adjustment adds to a column, and an override says what it comes to. */
  | {
      readonly kind: "adjustment" | "override";
      readonly matchId: string;
      readonly seat: number;
      readonly column: PointsColumn;
      readonly points: number;
    }
  /** Outside any match, on a player or a team. Points above zero are a bonus. */
  | {
      readonly kind: "penalty";
      readonly stageId: string;
      readonly on: Entrant["kind"];
      readonly whoId: string;
      readonly points: number;
    }
  | { readonly kind: "withdrawal"; readonly entryId: string };

export type NewEntry = EntryBody & { readonly id: string; readonly reason: string };

export interface LedgerEntry {
  readonly id: string;
  readonly kind: EntryBody["kind"];
  readonly match: { readonly id: string; readonly name: string | null } | null;
  readonly seat: number | null;
  readonly stageId: string | null;
  /** At that seat, or penalised. */
  readonly player: NamedRef | null;
  readonly team: NamedRef | null;
  /** The award, or the column. */
  readonly subject: Award | PointsColumn | null;
  readonly points: number | null;
  /** Null once it has been erased. */
  readonly reason: string | null;
  readonly author: string;
  readonly at: string;
  readonly withdrawal: Pick<LedgerEntry, "reason" | "author" | "at"> | null;
}

export interface LedgerPage {
  readonly entries: readonly LedgerEntry[];
  readonly total: number;
  readonly page: number;
  readonly pageSize: number;
}
