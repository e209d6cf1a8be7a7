import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { playersMatching } from "../clubs/players.ts";
import type { Person } from "../matches/replies.ts";
import { relationsOf } from "./games.ts";
import { of } from "./kept/ledger.ts";
import { playersTable } from "./kept/recount.ts";
import { keptTally, ledgerOf } from "./kept/sums.ts";
import type { Scope } from "./scope.ts";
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

export async function countedListing(
  db: Db,
  scope: Scope,
  search: string,
  sort: string,
): Promise<Listing> {
  const [people, tallied] = await Promise.all([
    sql<Person>`
      select id, name from players where id in ${playersMatching(scope.clubId, search)}`.execute(
      db,
    ),
    tally(db, relationsOf(scope), { players: playersTable(scope) }),
  ]);
  const rows = tallied.get("players") ?? [];
  const byPlayer = new Map(rows.map((row) => [row.key, row]));
  const everyone = people.rows.map((person) => {
    const row = byPlayer.get(person.id);
    const { count = 0, of = 0 } = row?.sums[sort] ?? {};
    return { ...person, played: row?.matches ?? 0, count, of };
  });
  return { everyone, rowsOf: async () => rows };
}

export async function keptListing(
  db: Db,
  scope: Scope,
  search: string,
  sort: string,
): Promise<Listing> {
  const ledger = ledgerOf(scope);
  const { rows } = await sql<Sortable>`
    select id, name, coalesce(matches, 0) as played,
      coalesce((sorted ->> 'count')::integer, 0) as count, coalesce((sorted ->> 'of')::integer, 0) as "of"
    from players left join (
      select bucket, matches, sums -> ${sort}::text as sorted from kept_sums
      where ${of(ledger)} and "table" = 'players'
    ) as kept on bucket = id::text
    where id in ${playersMatching(scope.clubId, search)}`.execute(db);
  async function rowsOf(ids: readonly string[]): Promise<TalliedRow[]> {
    const tallied = await keptTally(db, ledger, { players: playersTable(scope) }, ids);
    return tallied.get("players") ?? [];
  }
  return { everyone: rows, rowsOf };
}
