export interface BoardTables {
  /** A club's own boards, each with its house rules. A match copies one, and never refers to it. */
  saved_boards: {
    id: string;
    club_id: string;
    game: string;
    name: string;
    folded_name: string;
    /** The game's command that sets up a match. */
    set_up: object;
  };
}
