import type { Generated } from "kysely";

interface OfGame {
  club_id: string;
  game: string;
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
  /** A large club's figures, for each day and each month, and for all that a filter tells apart. */
  kept_sums: OfGame & {
    monthly: boolean;
    bucket: string;
    board: string;
    kind: string;
    season_id: string | null;
    table: string;
    rows: object;
  };
  /** The same for each player's overall figures. The row with no board or kind has all their matches. */
  kept_players: OfGame & {
    player_id: string;
    board: string | null;
    kind: string | null;
    season_id: string | null;
    matches: number;
    sums: object;
  };
  /** The same for one measure, as it stood after each day that added to it. */
  kept_careers: OfGame & {
    measure: string;
    player_id: string;
    board: string | null;
    kind: string | null;
    season_id: string | null;
    days: string[];
    counts: number[];
    ofs: number[];
  };
}
