import type { Generated } from "kysely";

export interface BroadcastTables {
  /** The address of a stream's overlay: for a table of a match day, or else for one match. */
  broadcasts: {
    id: string;
    club_id: string;
    /** An account. The row goes with its membership, or when it stops being a judge. */
    maker_id: string;
    key: string;
    /** In seconds. */
    delay: number;
    day_id: string | null;
    table_number: number | null;
    match_id: string | null;
    /** The table's matches that had ended when it was made. It never shows them. */
    passed: readonly string[];
    /** The matches whose judges have switched the roles on. */
    with_roles: Generated<readonly string[]>;
    /** The latest that gave no result away. It holds ids and points, and no name. */
    standings: object | null;
    created_at: Generated<Date>;
  };
}
