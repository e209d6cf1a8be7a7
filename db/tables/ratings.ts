import type { Generated } from "kysely";

interface OfGame {
  club_id: string;
  game: string;
}

/** All derived from the result rows. */
export interface RatingTables {
  /** What has to be worked out again. Triggers write it. */
  stale: OfGame & {
    kind: "ratings" | "part" | "player";
    /** The place from which to rate again, a 64th of the matches by their ids, or a player's id. */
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
  /** A large club's figures, summed for each bucket of `stale`. */
  kept_sums: OfGame & { table: string; bucket: string; key: string; matches: number; sums: object };
}
