import type { Seat } from "../engine/contract.ts";
import type { MatchKind } from "../engine/history/events.ts";
import type { SeatFilter } from "../matches/filter.ts";
import type { Person } from "../matches/replies.ts";

// What the statistics routes take and give. Types only, so that pages may import it.

/** A void match reaches no figure. */
export type CountedKind = Exclude<MatchKind, "void">;

export interface Filter extends SeatFilter {
  /** Werewolf, if left out. No figure counts the matches of two games. */
  readonly game?: string;
  readonly from?: string;
  readonly to?: string;
  readonly board?: string;
  readonly season?: string;
  /** Matches with bots count under `bots`, and nowhere else. */
  readonly kind?: CountedKind | "bots";
}

export interface SeasonChoice {
  readonly id: string;
  readonly game: string;
  /** With its competition's. */
  readonly name: string;
  readonly teams: readonly Person[];
}

/** `GET /statistics/seasons`. */
export interface SeasonChoices {
  readonly seasons: readonly SeasonChoice[];
}

export interface Rate {
  /** Names it to `GET /statistics/matches`. */
  readonly figure: string;
  readonly count: number;
  readonly of: number;
  /** How many matches the `of` chances come from. */
  readonly matches: number;
  /** `count` is an amount, such as damage, and the estimate is its mean over `of` seats. */
  readonly average?: true;
  /** From 0 to 1 but for an average, with its 95% interval. Null if there was no chance. */
  readonly estimate: Estimate | null;
}

export interface Estimate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export type Rates<Measure extends PropertyKey = string> = Readonly<Record<Measure, Rate>>;
export type Row<Measure extends PropertyKey = string> = Rates<Measure> & { readonly key: string };

/** `GET /statistics`. Beside `matches` are the tables of the game. */
export interface Statistics {
  readonly matches: number;
  /** In a very large club: the latest changes are still being counted. */
  readonly updating?: boolean;
}

/** A game's tables, from the names of their measures. A `Total` has one row, and no key. */
export type StatisticsOf<Measures, Total extends keyof Measures> = Statistics & {
  readonly [Table in keyof Measures]: Table extends Total
    ? Rates<keyof Measures[Table]>
    : readonly Row<keyof Measures[Table]>[];
};

/** The win rate over the matches that lead up to this one, itself included. */
export interface TrendPoint {
  readonly match: string;
  /** Counted from the player's first match. */
  readonly number: number;
  readonly playedOn: string | null;
  readonly won: boolean;
  readonly count: number;
  readonly of: number;
  readonly estimate: Estimate | null;
}

/** `GET /players/:player/statistics` */
export interface PlayerStatistics {
  readonly player: Person;
  readonly statistics: Statistics;
  readonly trend: readonly TrendPoint[];
}

export interface Paging {
  /** From 1. */
  readonly page: number;
  readonly pageSize: number;
}

export interface PlayersQuery extends Omit<Filter, "player">, Paging {
  readonly search: string;
  /** Leaves out those with fewer matches. */
  readonly least: number;
  /** `name`, `played`, or a measure of the game's `overall`. */
  readonly sort: string;
  /** Names rise and numbers fall, unless told. */
  readonly order?: "rising" | "falling";
}

/** Beside these are the rates of the game's `overall`. */
export type ListedPlayer = Person & { readonly played: number };

/** `GET /statistics/players` */
export interface PlayerList extends Paging {
  readonly players: readonly ListedPlayer[];
  readonly total: number;
  readonly updating?: boolean;
}

/** `GET /players/:player/comparison`. Each has the measures of the game's `overall`. */
export interface Comparison {
  readonly own: Rates;
  readonly club: Rates;
  readonly updating: boolean;
}

export interface PairsQuery extends Paging {
  readonly as: "opponents" | "partners";
  readonly search: string;
}

export type PairMeasure = "wonWith" | "wonAgainst" | "lostAgainst";

/** Another player, and how it went for this one. */
export type Pair = Person & Rates<PairMeasure>;

/** `GET /players/:player/pairs` */
export interface PairList extends Paging {
  readonly pairs: readonly Pair[];
  readonly total: number;
}

export interface FigureQuery extends Filter, Paging {
  readonly figure: string;
  /** Keeps the matches in which it happened at least once, or failed to at least once. */
  readonly only?: "hits" | "misses";
}

/** Each game adds fields of its own. */
export interface OwnSeat {
  readonly seat: Seat;
  readonly role: string;
  readonly won: boolean;
}

export interface CountedMatch {
  readonly id: string;
  readonly title: string | null;
  readonly playedOn: string | null;
  readonly kind: CountedKind;
  readonly board: string;
  readonly winner: string;
  /** What this match adds to the figure. */
  readonly count: number;
  readonly of: number;
  /** That of the filter's player, if it has one. */
  readonly seat: OwnSeat | null;
}

/** `GET /statistics/matches`. The latest first; those without a date last. */
export interface CountedMatches extends Paging {
  readonly matches: readonly CountedMatch[];
  readonly total: number;
  readonly updating?: boolean;
}

/** `GET /statistics/boards`. The commonest first. */
export interface BoardList {
  readonly boards: readonly { readonly board: string; readonly matches: number }[];
}

export interface PlayedGame {
  readonly game: string;
  /** Finished, and without bots. */
  readonly matches: number;
  readonly withBots: number;
}

/** `GET /statistics/games` */
export interface GameList {
  readonly games: readonly PlayedGame[];
}
