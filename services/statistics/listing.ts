import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { inClubGame } from "../projections/projection.ts";
import { type Aggregate, addedUp, aggregate, byKey, type MeasureRow } from "./aggregate.ts";
import { played } from "./figure-table.ts";
import { clubGameOf, relationsOf } from "./games.ts";
import { playersTable } from "./ranks/tables.ts";
import { ofPlayers } from "./rollups/players.ts";
import { totalsBetween } from "./rollups/running-totals.ts";
import { inPlayerSegments } from "./rollups/segments.ts";
import type { FigureScope, Sql } from "./scope.ts";

// The two ways to the list of players: by counting the seats, and from the rollups.

/** Enough of a player to sort by. `count` and `of` are those of the measure that is sorted by. */
export interface SortTotals {
  readonly player_id: string;
  readonly played: number;
  readonly count: number;
  readonly of: number;
}

/** One who has not played is in neither. */
interface Listing {
  readonly totals: Promise<readonly SortTotals[]>;
  /** Holds at least these players' rows. */
  rowsOf(ids: readonly string[]): Promise<readonly Aggregate[]>;
}

async function countPlayers(db: Db, scope: FigureScope): Promise<Aggregate[]> {
  const aggregates = await aggregate(db, relationsOf(scope), { players: playersTable(scope) });
  return aggregates.get("players") ?? [];
}

export function listingFromSeats(db: Db, scope: FigureScope, sort: string): Listing {
  const aggregates = countPlayers(db, scope);
  const totalsOf = ({ key, matches, sums }: Aggregate): SortTotals => {
    const { count = 0, of = 0 } = sums[sort] ?? {};
    return { player_id: key, played: matches, count, of };
  };
  return { totals: aggregates.then((rows) => rows.map(totalsOf)), rowsOf: () => aggregates };
}

export function listingFromRollups(db: Db, scope: FigureScope, sort: string): Listing {
  const clubGame = clubGameOf(scope);
  const isDated = Boolean(scope.from || scope.to);
  const sums = isDated ? sql`(${totalsBetween(scope)})` : sql`player_rollups`;
  const sumOf = (column: string, measure: string): Sql => {
    return sql`coalesce(sum(${sql.ref(column)}) filter (where measure = ${measure}), 0)`;
  };
  const totals = sql<SortTotals>`
    select player_id, ${sumOf("count", played)} as played,
      ${sumOf("count", sort)} as count, ${sumOf("of", sort)} as "of"
    from ${sums} as sums
    where ${inClubGame(clubGame)} and measure in (${played}, ${sort}) and ${inPlayerSegments(scope)}
    group by player_id`;
  return {
    totals: totals.execute(db).then(({ rows }) => rows),
    async rowsOf(listed) {
      // Running totals give only the order, so those who are shown have their seats counted.
      if (isDated) return countPlayers(db, { ...scope, listed });
      const { rows } = await sql<MeasureRow>`
        select 'players' as "table", player_id as key, measure, ${addedUp} from player_rollups
        where ${ofPlayers(clubGame, listed)} and ${inPlayerSegments(scope)}
        group by player_id, measure`.execute(db);
      return byKey(playersTable(scope), rows);
    },
  };
}
