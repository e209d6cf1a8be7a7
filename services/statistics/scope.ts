import { type RawBuilder, sql } from "kysely";
import { chosenSeats, inSeason } from "../matches/chosen-seats.ts";
import type { Filter } from "./queries.ts";

export interface FigureScope extends Filter {
  readonly clubId: string;
  /** The keys that `board` stands for, if more than itself. */
  readonly boards?: readonly string[];
  /** Only the matches of these days. `undated` stands for those with none. */
  readonly days?: readonly string[];
  /** With no seats chosen: `seated` has only those of these players. */
  readonly listed?: readonly string[];
}

export type PlayerScope = FigureScope & { readonly player: string };

export type Sql = RawBuilder<unknown>;

export const undated = "undated";

/** A condition on a row that has a `board`. Undefined if any will do. */
export function onBoards({
  board,
  boards,
}: Pick<FigureScope, "board" | "boards">): Sql | undefined {
  return board ? sql`board in (${sql.join(boards ?? [board])})` : undefined;
}

/** A condition on `matches`. */
export function onDays(days: readonly string[]): Sql {
  const dates = days.filter((day) => !day.startsWith(undated));
  // One by one, so that the planner sees how few they are.
  const dated = dates.length > 0 ? sql`played_on in (${sql.join(dates)})` : sql`false`;
  return dates.length < days.length ? sql`(${dated} or played_on is null)` : dated;
}

/**
 * For a lateral `from`: the row of `matches` with this id. `offset 0` forces a look-up by key. The
 * embedded database may have no statistics, and a step of the rollups then took 5 times as long.
 */
export function matchById(id: string): Sql {
  return sql`(select * from matches where id = ${sql.ref(id)} offset 0) as matches`;
}

const columns = sql`id as match_id, played_on, created_at, board, seats, winner, figures`;

/** The columns of `played`, from a row of `matches` in which no seat is chosen. */
export const wholeMatch: Sql = sql`
  ${columns}, null::integer[] as own_seats, null::integer as own_seat, null::boolean as own_won`;

/**
 * The two relations that every figure is counted from, for a `with` clause.
 *
 * `played` has a row for each finished match in scope, and `seated` has their seats: those that a
 * player, a team or an opponent chooses, or else all. A match's chosen seats are its `own_seats`,
 * the first is `own_seat`, and `own_won` tells if any won. With no such choice, these are null.
 */
export function scopeRelations(game: string, scope: FigureScope): Sql {
  const { clubId, from, to, season, kind, days } = scope;
  const conditions = [
    sql`club_id = ${clubId} and game = ${game} and matches.over and kind <> 'void'`,
    kind === "bots" ? sql`bots` : sql`not bots`,
    kind && kind !== "bots" && sql`kind = ${kind}`,
    from && sql`played_on >= ${from}`,
    to && sql`played_on <= ${to}`,
    days && onDays(days),
    onBoards(scope),
    season && inSeason(season),
  ];
  const where = sql.join(conditions.filter(Boolean), sql` and `);
  const chosen = chosenSeats(clubId, scope);
  if (!chosen) {
    const seated = scope.listed
      ? sql`select own.* from match_seats as own,
          lateral (select from ${matchById("own.match_id")} where ${where}) as match
          where player_id = any(${scope.listed}::uuid[])`
      : sql`select match_seats.* from played join match_seats using (match_id)`;
    // Materialized, these would be copied whole for a statement that reads a few columns once.
    return sql`
      played as not materialized (select ${wholeMatch} from matches where ${where}),
      seated as not materialized (${seated})`;
  }
  return sql`
    with_seats as (
      select match.*, own_seats, own_won, seat_rows from (
        select match_id, array_agg(seat order by seat) as own_seats, bool_or(won) as own_won,
          array_agg(chosen::match_seats) as seat_rows
        from (${chosen}) as chosen group by match_id
      ) as own,
      lateral (select ${columns} from ${matchById("own.match_id")} where ${where}) as match
    ),
    played as (
      select match_id, played_on, created_at, board, seats, winner, figures,
        own_seats, own_seats[1] as own_seat, own_won
      from with_seats
    ),
    seated as (select own.* from with_seats, unnest(seat_rows) as own)`;
}
