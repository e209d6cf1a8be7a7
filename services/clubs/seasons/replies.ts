// The shapes that the API takes and gives for seasons. Points here are decimals, to three places.

/** 胜负分, 投票分, 行为分, 特殊分, 违规分. */
export const columns = ["result", "vote", "behaviour", "special", "foul"] as const;
export type Column = (typeof columns)[number];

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

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Entrant extends Named {
  readonly kind: "team" | "player";
  readonly groupId: string | null;
}

export interface Stage {
  readonly id: string;
  /** Null for a first stage that nobody named. */
  readonly name: string | null;
  readonly carries: boolean;
  readonly advancing: number | null;
  readonly groups: readonly Named[];
  readonly entrants: readonly Entrant[];
}

export interface Team extends Named {
  readonly coach: Named | null;
  /** Those whose latest signing is with this team. */
  readonly players: readonly Named[];
}

export interface Signing {
  readonly id: string;
  readonly player: Named;
  readonly teamId: string | null;
  /** Null for the start of the season. */
  readonly since: string | null;
}

export interface SeasonHead extends Named {
  readonly game: string;
  readonly competition: string | null;
  readonly closed: boolean;
}

export interface Season extends SeasonHead {
  readonly scheme: Scheme;
  readonly stages: readonly Stage[];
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
