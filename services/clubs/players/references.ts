// Every foreign key to `players` or `accounts`, and what becomes of it. A test holds these lists to
// the database, so that a new table cannot be forgotten by a merge or an erasure.

/**
 * `carried`: a merge gives the row to the survivor, and undoing it gives the row back. Where both
 * may have one, such as a signing or a check-in, the database's `merge_players` settles that first.
 * `apart`: the merge sees to it in a way of its own.
 * `derived`: it is worked out again from the seats.
 */
type OnMerge = "carried" | "apart" | "derived";

/** An erasure leaves these rows, which hold no name: the player's own row loses that. */
export const playerReferences: Readonly<Record<string, OnMerge>> = {
  "players.merged_into": "carried",
  "memberships.player_id": "carried",
  "player_claims.player_id": "carried",
  "match_seats.player_id": "apart",
  "match_seats.logged_player_id": "apart",
  "former_players.player_id": "apart",
  "merges.player_id": "apart",
  "merges.into_id": "apart",
  // Each keeps their own, and the survivor shows one. An erasure deletes them.
  "pictures.player_id": "apart",
  "teams.coach_id": "carried",
  "signings.player_id": "carried",
  "entrants.player_id": "carried",
  "point_entries.player_id": "carried",
  "match_day_players.player_id": "carried",
  "line_ups.player_id": "carried",
  "seat_scores.player_id": "derived",
};

/**
 * `deleted`: an erasure deletes the row.
 * `author`: the row holds typed words, and its table is in free-texts.ts.
 * `kept`: it says only that the account, now nameless, did something.
 */
type OnErasure = "deleted" | "author" | "kept";

export const accountReferences: Readonly<Record<string, OnErasure>> = {
  "memberships.account_id": "deleted",
  "sessions.account_id": "deleted",
  "account_links.account_id": "deleted",
  "former_players.account_id": "kept",
  "matches.judge_id": "kept",
  "rooms.host_id": "kept",
  "season_matches.placed_by": "kept",
  "season_matches.confirmed_by": "kept",
  "lots.drawn_by": "kept",
  "lots.withdrawn_by": "kept",
  "point_entries.author_id": "author",
  "comments.author_id": "author",
  "studies.author_id": "author",
  "puzzle_answers.account_id": "kept",
  "match_videos.set_by": "kept",
};

export function carriedColumns(): { table?: string; column?: string }[] {
  return Object.entries(playerReferences)
    .filter(([, fate]) => fate === "carried")
    .map(([reference]) => {
      const [table, column] = reference.split(".");
      return { table, column };
    });
}
