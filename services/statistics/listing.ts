import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { playersMatching } from "../clubs/players/players.ts";
import type { Person } from "../matches/replies.ts";
import { inClubGame } from "../projections/projection.ts";
import { type Aggregate, addedUp, aggregate, byKey, type MeasureRow } from "./aggregate.ts";
import { played } from "./figure-table.ts";
import { relationsOf } from "./games.ts";
import { ofPlayers, playersTable } from "./rollups/players.ts";
import { clubGameOf } from "./rollups/read.ts";
import { totalsBetween } from "./rollups/running-totals.ts";
import { inPlayerSegments } from "./rollups/segments.ts";
import type { FigureScope, Sql } from "./scope.ts";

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
  rowsOf(ids: readonly string[]): Promise<readonly Aggregate[]>;
}

type Totals = Omit<Sortable, keyof Person> & { readonly player_id: string };

/** `reading` may still be under way: the names are read meanwhile. */
async function sortables(
  db: Db,
  clubId: string,
  search: string,
  reading: readonly Totals[] | Promise<readonly Totals[]>,
): Promise<Sortable[]> {
  const names = sql<Person>`select id, name from players where id in ${playersMatching(clubId, search)}`;
  const [people, totals] = await Promise.all([names.execute(db), reading]);
  const byPlayer = new Map(totals.map((row) => [row.player_id, row]));
  return people.rows.map(({ id, name }) => {
    const { played = 0, count = 0, of = 0 } = byPlayer.get(id) ?? {};
    return { id, name, played, count, of };
  });
}

async function readTotals(db: Db, query: Sql): Promise<Totals[]> {
  return (await sql<Totals>`${query}`.execute(db)).rows;
}

async function playerAggregates(db: Db, scope: FigureScope): Promise<Aggregate[]> {
  const aggregates = await aggregate(db, relationsOf(scope), { players: playersTable(scope) });
  return aggregates.get("players") ?? [];
}

export async function listingFromSeats(
  db: Db,
  scope: FigureScope,
  search: string,
  sort: string,
): Promise<Listing> {
  const rows = await playerAggregates(db, scope);
  const totals = rows.map(({ key, matches, sums }) => {
    const { count = 0, of = 0 } = sums[sort] ?? {};
    return { player_id: key, played: matches, count, of };
  });
  return { everyone: await sortables(db, scope.clubId, search, totals), rowsOf: async () => rows };
}

/** Careers give the order. Those who are shown have their seats counted. */
async function datedListing(
  db: Db,
  scope: FigureScope,
  search: string,
  sort: string,
): Promise<Listing> {
  const totals = readTotals(db, totalsBetween(clubGameOf(scope), scope, sort));
  return {
    everyone: await sortables(db, scope.clubId, search, totals),
    rowsOf: (listed) => playerAggregates(db, { ...scope, listed }),
  };
}

export async function listingFromRollups(
  db: Db,
  scope: FigureScope,
  search: string,
  sort: string,
): Promise<Listing> {
  if (scope.from || scope.to) return datedListing(db, scope, search, sort);
  const clubGame = clubGameOf(scope);
  const sumOf = (column: string, measure: string): Sql => {
    return sql`coalesce(sum(${sql.ref(column)}) filter (where measure = ${measure}), 0)`;
  };
  const byPlayer = sql`
    select player_id, ${sumOf("matches", played)} as played,
      ${sumOf("count", sort)} as count, ${sumOf("of", sort)} as "of"
    from player_rollups
    where ${inClubGame(clubGame)} and measure in (${played}, ${sort}) and ${inPlayerSegments(scope)}
    group by player_id`;
  const totals = readTotals(db, byPlayer);
  async function rowsOf(ids: readonly string[]): Promise<Aggregate[]> {
    const { rows } = await sql<MeasureRow>`
      select 'players' as "table", player_id as key, measure, ${addedUp} from player_rollups
      where ${ofPlayers(clubGame, ids)} and ${inPlayerSegments(scope)}
      group by player_id, measure`.execute(db);
    return byKey(playersTable(scope), rows);
  }
  return { everyone: await sortables(db, scope.clubId, search, totals), rowsOf };
}
