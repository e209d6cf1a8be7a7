import type { Generated } from "kysely";

// Points are whole numbers of thousandths, in every table here. Only a scheme holds decimals.

export interface SeasonTables {
  /** What a club's new matches and seasons of one game start from. */
  club_regulations: {
    club_id: string;
    game: string;
    regulations: object;
    scheme: object;
  };
  seasons: {
    id: string;
    club_id: string;
    game: string;
    competition: string | null;
    name: string;
    /** The competition and the name, as they are compared. */
    folded_name: string;
    scheme: object;
    /** Its boards, house rules and clocks. Null follows the club's. */
    regulations: object | null;
    /** Opens the published standings and nothing else. Kept as it is, to be shown again. */
    share_key: string | null;
    /** Whether the link opens down to matches, and whether it shows uploaded faces. */
    shares_matches: Generated<boolean>;
    shares_faces: Generated<boolean>;
    closed_at: Date | null;
    /** The player of each signing, entrant and penalty at closing, which a later merge leaves. */
    holders: object | null;
    created_at: Generated<Date>;
  };
  /** In the order in which they were made. A season has at least one. */
  stages: {
    id: string;
    season_id: string;
    /** Null for a first stage that nobody named. */
    name: string | null;
    folded_name: string;
    /** Whether it starts from the table of the stage before, or from nothing. */
    carries: Generated<boolean>;
    /** The points that it starts with instead, by rank or in part. */
    carry_over: object | null;
    /** Whether its matches count in no table. */
    unscored: Generated<boolean>;
    /** How many go on from each group. */
    advancing: number | null;
    created_at: Generated<Date>;
  };
  stage_groups: {
    id: string;
    stage_id: string;
    name: string;
    folded_name: string;
    created_at: Generated<Date>;
  };
  teams: {
    id: string;
    season_id: string;
    name: string;
    folded_name: string;
    coach_id: string | null;
    colour: Generated<string>;
    created_at: Generated<Date>;
  };
  /** On any day, a player is in the team of the latest signing that has begun. */
  signings: {
    id: string;
    season_id: string;
    player_id: string;
    /** Null leaves a team for none. */
    team_id: string | null;
    /** Null for the start of the season. */
    since: string | null;
    created_at: Generated<Date>;
  };
  /** The teams or players that were drawn into a stage, or advanced to it. */
  entrants: {
    id: string;
    stage_id: string;
    group_id: string | null;
    team_id: string | null;
    player_id: string | null;
  };
  season_matches: {
    match_id: string;
    season_id: string;
    stage_id: string;
    group_id: string | null;
    /** 局号. */
    label: string | null;
    /** True for one that counts in no table. */
    unscored: boolean | null;
    /** The author of the label, and of the seats' notes. */
    placed_by: string | null;
    /** Null for a draft. */
    confirmed_at: Date | null;
    confirmed_by: string | null;

    // The rest is derived.
    /** Null while the scores are up to date. Triggers give it a new value at each change. */
    stale: Generated<string | null>;
    /** The length of the log that was scored. */
    scored_length: Generated<number | null>;
    /** The version of the scoring that did so. */
    scored_version: Generated<number>;
    /** Over, and not void. */
    playable: Generated<boolean>;
    day: Generated<string | null>;
  };
  /** 抽局. A stage has at most one that is not withdrawn. */
  lots: {
    id: string;
    season_id: string;
    stage_id: string;
    /** It annuls the stage's match of this `number`, `among` its first so many. */
    among: number;
    number: number;
    by_hand: boolean;
    /** Null until that match has been played. */
    match_id: string | null;
    drawn_by: string;
    drawn_at: Generated<Date>;
    withdrawn_by: string | null;
    withdrawn_at: Date | null;
  };
  /** What a results table or a match day says of a seat. */
  season_seats: {
    season_id: string;
    match_id: string;
    seat: number;
    /** Null leaves it to the roster. */
    team_id: string | null;
    /** Points by column, which stand in for the scheme's. */
    given: object | null;
    awards: readonly string[] | null;
    note: string | null;
    /** An organiser's stand-in (NPC), who earns half. */
    stand_in: Generated<boolean>;
  };
  /** A judge's latest decision on a match's awards. In a season, it is the ledger that counts. */
  match_awards: {
    match_id: string;
    /** That of the request. */
    id: string;
    /** What it was decided on, to tell when the match has changed since. */
    basis: string;
    /** Seats. */
    mvp: number | null;
    svp: number | null;
    scapegoat: number | null;
  };
  /** The judges' ledger. Rows are only ever added. */
  point_entries: {
    id: string;
    season_id: string;
    kind: "award" | "foul" | "adjustment" | "override" | "penalty" | "withdrawal";
    match_id: string | null;
    seat: number | null;
    /** These three place a penalty, which has no match. */
    stage_id: string | null;
    player_id: string | null;
    team_id: string | null;
    /** The award, or the column. */
    subject: string | null;
    points: number | null;
    withdraws: string | null;
    /** Null once it has been erased. */
    reason: string | null;
    author_id: string;
    at: Generated<Date>;
  };
  /** Derived: what the log tells, whatever the scheme, and the lines that it comes to. */
  match_scores: {
    match_id: string;
    deeds: readonly object[];
    lines: readonly object[];
  };
  /** Derived, for drafts too. A closed season keeps its own, player and all. */
  seat_scores: {
    match_id: string;
    seat: number;
    player_id: string | null;
    team_id: string | null;
    role: string | null;
    won: boolean;
    points: number;
    mvp: boolean;
    svp: boolean;
    scapegoat: boolean;
  };
}
