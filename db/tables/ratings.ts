import type { Generated } from "kysely";

interface OfGame {
  club_id: string;
  game: string;
}

/** One measure, over some matches. services/statistics/rate.ts tells what the sums are for. */
export interface SumColumns {
  count: number;
  of: number;
  squares: number;
  matches: number;
  /** How many matches had a hit, and how many a miss. */
  hits: number;
  misses: number;
  count_squares: number;
  products: number;
}

/** The matches that no filter tells apart. With no board or kind, it is all of a player's matches. */
interface Segment {
  board: string | null;
  kind: string | null;
  season_id: string | null;
}

interface DayRollup extends OfGame, Segment, SumColumns {
  monthly: boolean;
  bucket: string;
  table: string;
  key: string;
  measure: string;
}

interface OfPlayer extends OfGame, Segment {
  measure: string;
  player_id: string;
}

/** All derived from the result rows. */
export interface RatingTables {
  /** What has to be worked out again. Triggers write it. */
  stale: OfGame & {
    kind: "ratings" | "day" | "player";
    /**
     * The place from which to rate again, a day, or a player's id. Matches with no date are
     * shared among 256 days of the month `undated`.
     */
    bucket: string;
    id: Generated<string>;
  };
  /** Every write to the tables below is made on the version that it read. */
  upkeep: OfGame & { kind: "ratings" | "sums"; version: number };
  /** As they stand after the last of `rated_matches`. */
  ratings: OfGame & {
    /** A player; or, for the edge that a side has, the club or a hash of a board. */
    holder: string;
    /** A side, or `all`. That of an edge has a prefix. */
    side: string;
    mu: number;
    sigma: number;
    matches: number;
  };
  /** Each rating that a match moved, before and after: the history, and the way back. */
  rated_matches: OfGame & { match_id: string; place: string; changes: object };
  /** A large club's figures, for each day and each month. A measure with no chance has no row. */
  day_rollups: DayRollup;
  /** The same for each player's overall figures. */
  player_rollups: OfPlayer & SumColumns;
  /** A player's measure, as it stood after each day that added to it. */
  kept_careers: OfPlayer & { days: string[]; counts: number[]; ofs: number[] };
}
