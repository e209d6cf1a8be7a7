import type { Generated } from "kysely";

export interface MatchTables {
  matches: {
    id: string;
    club_id: string;
    game: string;
    /** Set by an import, so that the same match is not stored twice in a club. */
    fingerprint: string | null;
    /** Opens the spectator's socket and nothing else. Kept as it is, to be shown again. */
    screen_key: string;
    /** The room that it was played in, if it was played live. */
    room_id: string | null;
    created_at: Generated<Date>;
    /** Rises when words are erased from it, so that no server keeps them in memory. */
    erasures: Generated<number>;

    // The rest is derived from the log.
    /** How many events there are. A secret while the match runs: it tells the length of a night. */
    length: number;
    board: string;
    seats: number;
    round: number;
    over: boolean;
    /** How it ended with no result. Such a match is never `over`. */
    stopped: "broken-off" | "void" | null;
    kind: "official" | "friendly" | "void";
    played_on: string | null;
    title: string | null;
    /** Null where the server leads. */
    judge_id: string | null;
    bots: boolean;
    winner: string | null;
    figures: object | null;
    /** The game's `versions.results`, as the server that wrote this row and its seats had it. */
    result_version: number;
  };
  /** Derived from the log. All but the player is null until the match is over. */
  match_seats: {
    match_id: string;
    seat: number;
    /** A trigger puts the survivor here in place of a player who was merged. */
    player_id: string | null;
    /** The id that the log has, where that is another. */
    logged_player_id: string | null;
    role: string | null;
    side: string | null;
    won: boolean | null;
    survived: boolean | null;
    figures: object | null;
  };
  /** The log. Rows are only ever added. */
  events: {
    match_id: string;
    /** From 1, without gaps. */
    sequence: number;
    command_id: string;
    version: number;
    /** An account's id, `seat:3`, both with a space between, or `server`. */
    actor_id: string;
    at: Date;
    command: object;
    facts: readonly object[];
    hash: string;
  };
  /** Typed words, kept apart from the events that refer to them so that they can be erased. */
  texts: {
    match_id: string;
    id: string;
    /** That of the event that brought the words. */
    sequence: number;
    words: string;
  };
  /** The players that an account used to be linked to. A trigger on `memberships` writes it. */
  former_players: {
    account_id: string;
    player_id: string;
    until: Generated<Date>;
    /** The link was to a player who was merged with this one. */
    by_merge: Generated<boolean>;
  };
}
