import type { Generated } from "kysely";

export interface PeopleTables {
  /** The merges that stand, and can be undone. */
  merges: {
    player_id: string;
    /** Who survived this merge. They may have been merged since. */
    into_id: string;
    /** The rows that moved, each by its table, column and primary key. */
    carried: object;
    /** What was set aside or stated because both had one: signings, entries, check-ins, teams. */
    settled: Generated<object>;
  };
  /** A member's request to be linked to a player, until an owner answers. */
  player_claims: {
    club_id: string;
    account_id: string;
    player_id: string;
    created_at: Generated<Date>;
  };
}
