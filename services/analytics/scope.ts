import { type RawBuilder, sql } from "kysely";
import type { Filter } from "./replies.ts";

export interface Scope extends Filter {
  readonly clubId: string;
}

export type Sql = RawBuilder<unknown>;

/**
 * The two relations that every figure is counted from, for a `with` clause.
 *
 * `played` has a row for each finished match in scope. Its `own_seat` and `own_won` are those of
 * the scope's player, and null without one. `seated` has their seats: the player's, or else all.
 */
export function scoped(game: string, scope: Scope): Sql {
  const { clubId, from, to, board, player, kind } = scope;
  const conditions = [
    sql`club_id = ${clubId} and game = ${game} and matches.over and kind <> 'void'`,
    kind && sql`kind = ${kind}`,
    from && sql`played_on >= ${from}`,
    to && sql`played_on <= ${to}`,
    board && sql`board = ${board}`,
  ];
  const own = player
    ? sql`join match_seats own on own.match_id = id and own.player_id = ${player}`
    : sql`cross join (select null::integer as seat, null::boolean as won) own`;
  return sql`
    played as not materialized (
      select id as match_id, title, played_on, created_at, kind, board, winner, matches.figures,
        own.seat as own_seat, own.won as own_won
      from matches ${own}
      where ${sql.join(conditions.filter(Boolean), sql` and `)}
    ),
    seated as not materialized (
      select match_seats.* from played join match_seats using (match_id)
      ${player ? sql`where seat = own_seat` : sql``}
    )`;
}
