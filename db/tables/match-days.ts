import type { Generated } from "kysely";

export interface MatchDayTables {
  /** An evening of play. */
  match_days: {
    id: string;
    club_id: string;
    game: string;
    /** The date of all its matches, however late they run. */
    played_on: string;
    season_id: string | null;
    stage_id: string | null;
    group_id: string | null;
    title: string | null;
    place: string | null;
    /** Its start and end on the clock, and that clock's time zone. */
    hours: object | null;
    /** The teams due to play. With none, all are. One that has been removed is passed over. */
    team_ids: Generated<readonly string[]>;
    /** Every change to the sittings or the players is made on the version that it read. */
    version: Generated<number>;
    /** Each game's set-up, and its tables with their judges and matches. It names no player. */
    sittings: Generated<readonly object[]>;
    created_at: Generated<Date>;
  };
  match_day_players: {
    day_id: string;
    player_id: string;
    present: boolean;
    /** The team that a substitute plays for. Null leaves it to the roster. */
    team_id: string | null;
    /** For each sitting: a table and a seat, `bench`, or null. */
    places: readonly unknown[];
  };
  /** Whom a team has named for a game, which need not have been drawn yet. */
  line_ups: {
    day_id: string;
    sitting: number;
    player_id: string;
    team_id: string;
  };
}
