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
    kind === "bots" ? sql`bots` : sql`not bots`,
    kind && kind !== "bots" && sql`kind = ${kind}`,
    from && sql`played_on >= ${from}`,
    to && sql`played_on <= ${to}`,
    board && sql`board = ${board}`,
  ];
  const where = sql.join(conditions.filter(Boolean), sql` and `);
  const columns = sql`id as match_id, played_on, created_at, board, seats, winner, figures`;
  if (!player) {
    return sql`
      played as not materialized (
        select ${columns}, null::integer as own_seat, null::boolean as own_won
        from matches where ${where}
      ),
      seated as not materialized (select match_seats.* from played join match_seats using (match_id))`;
  }
  // `offset 0` makes each seat look up its match by id. The embedded database may have no
  // statistics of its tables, and would then go through all of the player's seats for every match.
  return sql`
    own_matches as materialized (
      select hand, match.* from match_seats as hand,
        lateral (select * from matches where id = hand.match_id offset 0) as match
      where hand.player_id = ${player}
    ),
    played as not materialized (
      select ${columns}, (hand).seat as own_seat, (hand).won as own_won
      from own_matches as matches where ${where}
    ),
    seated as not materialized (select (hand).* from own_matches as matches where ${where})`;
}
