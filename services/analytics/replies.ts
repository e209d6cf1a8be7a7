import type { Seat } from "../games/contract.ts";
import type { MatchKind } from "../games/record/events.ts";
import type { Cause } from "../games/werewolf/state.ts";
import type { MeasureName, TableName } from "../games/werewolf/words/figures.ts";
import type { Person } from "../matches/replies.ts";

// What the statistics routes take and give. Types only, so that pages may import it.

/** A void match reaches no figure. */
export type CountedKind = Exclude<MatchKind, "void">;

export interface Filter {
  readonly from?: string;
  readonly to?: string;
  readonly board?: string;
  readonly player?: string;
  /** Matches with bots count under `bots`, and nowhere else. */
  readonly kind?: CountedKind | "bots";
}

export interface Rate {
  /** Names it to `GET /statistics/matches`. */
  readonly figure: string;
  readonly count: number;
  readonly of: number;
  /** How many matches the `of` chances come from. */
  readonly matches: number;
  /** From 0 to 1, with its 95% interval. Null if there was no chance. */
  readonly estimate: Estimate | null;
}

export interface Estimate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export type Rates<Table extends TableName> = Readonly<Record<MeasureName<Table>, Rate>>;
export type Row<Table extends TableName> = Rates<Table> & { readonly key: string };

/** These have one row, and no key. */
export type TotalName = "outcomes" | "overall" | "elections" | "sheriffs";
export type BreakdownName = Exclude<TableName, TotalName>;

/** `GET /statistics` */
export type Statistics = { readonly matches: number } & {
  readonly [Table in TotalName]: Rates<Table>;
} & { readonly [Table in BreakdownName]: readonly Row<Table>[] };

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

export type PlayerOrder = "name" | "played" | MeasureName<"overall">;

export interface PlayersQuery extends Omit<Filter, "player">, Paging {
  readonly search: string;
  /** Leaves out those with fewer matches. */
  readonly least: number;
  readonly sort: PlayerOrder;
  /** Names rise and numbers fall, unless told. */
  readonly order?: "rising" | "falling";
}

export type ListedPlayer = Person & Rates<"overall"> & { readonly played: number };

/** `GET /statistics/players` */
export interface PlayerList extends Paging {
  readonly players: readonly ListedPlayer[];
  readonly total: number;
}

export interface FigureQuery extends Filter, Paging {
  readonly figure: string;
  /** Keeps the matches in which it happened at least once, or failed to at least once. */
  readonly only?: "hits" | "misses";
}

export interface OwnSeat {
  readonly seat: Seat;
  readonly role: string;
  readonly group: string;
  readonly won: boolean;
  readonly elected: boolean;
  readonly out: { readonly round: number; readonly cause: Cause } | null;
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
}

/** `GET /statistics/boards`. The commonest first. */
export interface BoardList {
  readonly boards: readonly { readonly board: string; readonly matches: number }[];
}
