import type { Generated } from "kysely";

type Role = "owner" | "judge" | "member";

export interface ClubTables {
  accounts: {
    id: string;
    /** Null, like the password, until the first owner's link claims the account. */
    username: string | null;
    name: string;
    password_hash: string | null;
    created_at: Generated<Date>;
  };
  clubs: {
    id: string;
    slug: string;
    name: string;
    visibility: Generated<"private" | "public">;
    demo: Generated<boolean>;
    created_at: Generated<Date>;
  };
  players: {
    id: string;
    club_id: string;
    name: string;
    /** The name as it is compared and searched: after NFKC and case folding. */
    folded_name: string;
    link_hash: string | null;
    /** The link ends when any of these accounts stops being a judge. Several, if it is not known. */
    link_makers: Generated<string[]>;
    /** Whom this row means now, if it is an alias or was merged. That row is neither. */
    merged_into: string | null;
    /** Never a player of its own, so no log has its id. */
    alias: Generated<boolean>;
    erased: Generated<boolean>;
    created_at: Generated<Date>;
  };
  memberships: {
    club_id: string;
    account_id: string;
    role: Role;
    player_id: string | null;
    created_at: Generated<Date>;
  };
  sessions: {
    hash: string;
    account_id: string;
    expires_at: Date;
  };
  api_tokens: {
    id: string;
    hash: string;
    club_id: string;
    account_id: string;
    name: string;
    created_at: Generated<Date>;
  };
  invitations: {
    id: string;
    hash: string;
    club_id: string;
    created_by: string;
    role: Role;
    uses: Generated<number>;
    max_uses: number;
    /** The accounts that joined or rose by it. */
    used_by: Generated<string[]>;
    expires_at: Date;
  };
  /** One-time links that set a password. */
  account_links: {
    hash: string;
    /** Null in the first owner's link, whose account may not exist yet. */
    account_id: string | null;
    /** The club and owner that made the link; null if it came from the command line. */
    club_id: string | null;
    created_by: string | null;
    expires_at: Date;
  };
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
  /** A player's face or a team's crest. No event refers to one, so it can be erased. */
  pictures: {
    /** New with every upload. Whoever knows it may see the picture. */
    id: string;
    club_id: string;
    player_id: string | null;
    team_id: string | null;
    webp: Uint8Array;
    created_at: Generated<Date>;
  };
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
