import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { playersMatching } from "../clubs/players.ts";
import type { Person } from "../matches/replies.ts";
import { relationsOf } from "./games.ts";
import { inCells } from "./kept/cells.ts";
import { of } from "./kept/ledger.ts";
import { addPacked, type PackedRow, unpack } from "./kept/packed.ts";
import { playersTable } from "./kept/players.ts";
import { ledgerOf } from "./kept/sums.ts";
import type { Scope, Sql } from "./scope.ts";
import { share } from "./table.ts";
import { type TalliedRow, tally } from "./tally.ts";

// The two ways to the list of players: by counting the seats, and from the kept sums.

/** Enough of a player to sort by. `count` and `of` are those of the measure that is sorted by. */
export interface Sortable extends Person {
  readonly played: number;
  readonly count: number;
  readonly of: number;
}

export interface Listing {
  readonly everyone: readonly Sortable[];
  /** Holds at least these players' rows. One who has not played has none. */
  rowsOf(ids: readonly string[]): Promise<readonly TalliedRow[]>;
}

/** `totals` is a query for a `player_id` and the rest of a `Sortable`. */
async function sortables(db: Db, clubId: string, search: string, totals: Sql): Promise<Sortable[]> {
  const [people, { rows }] = await Promise.all([
    sql<Person>`select id, name from players where id in ${playersMatching(clubId, search)}`.execute(
      db,
    ),
    sql<Omit<Sortable, keyof Person> & { player_id: string }>`${totals}`.execute(db),
  ]);
  const byPlayer = new Map(rows.map((row) => [row.player_id, row]));
  return people.rows.map(({ id, name }) => {
    const { played = 0, count = 0, of = 0 } = byPlayer.get(id) ?? {};
    return { id, name, played, count, of };
  });
}

/** Only the measure that is sorted by is counted for everyone. A player has one seat a match. */
export async function countedListing(
  db: Db,
  scope: Scope,
  search: string,
  sort: string,
): Promise<Listing> {
  const table = playersTable(scope);
  const measure = table.measures[sort];
  const { count, of } = !measure || measure === share ? { count: "0", of: "0" } : measure;
  const totals = sql`
    with ${relationsOf(scope)}
    select player_id, count(*) as played, sum(${sql.raw(count)}) as count, sum(${sql.raw(of)}) as "of"
    from ${sql.raw(table.from)} group by player_id`;
  async function rowsOf(ids: readonly string[]): Promise<TalliedRow[]> {
    const shown = sql`match_seats as not materialized (
      select * from match_seats where player_id = any(${ids}::uuid[])
    )`;
    // Which seats a team or an opponent chooses depends on the seats of those not shown.
    const choosesSeats = scope.team ?? scope.opponent;
    const relations = choosesSeats ? relationsOf(scope) : sql`${shown}, ${relationsOf(scope)}`;
    return (await tally(db, relations, { players: table })).get("players") ?? [];
  }
  return { everyone: await sortables(db, scope.clubId, search, totals), rowsOf };
}

export async function keptListing(
  db: Db,
  scope: Scope,
  search: string,
  sort: string,
): Promise<Listing> {
  const cells = scope.board || scope.kind || scope.season ? inCells(scope) : sql`kind is null`;
  const kept = sql`kept_players where ${of(ledgerOf(scope))} and ${cells}`;
  const sumOf = (place: number): Sql => {
    if (!Object.hasOwn(playersTable(scope).measures, sort)) return sql`0`;
    return sql`sum((sums #> ${[sort, String(place)]}::text[])::integer)`;
  };
  const totals = sql`
    select player_id, sum(matches) as played, ${sumOf(0)} as count, ${sumOf(1)} as "of"
    from ${kept} group by player_id`;
  async function rowsOf(ids: readonly string[]): Promise<TalliedRow[]> {
    const { rows } = await sql<{ packed: PackedRow }>`
      select json_build_array(player_id, matches, sums) as packed
      from ${kept} and player_id = any(${ids}::uuid[])`.execute(db);
    return addPacked(rows.map(({ packed }) => packed)).map((row) => unpack("players", row));
  }
  return { everyone: await sortables(db, scope.clubId, search, totals), rowsOf };
}
