import type { Db } from "../../db/connection.ts";
import { type Aggregate, aggregate } from "./aggregate.ts";
import type { FigureTable } from "./figure-table.ts";
import { relationsOf, statisticsDefinition } from "./games.ts";
import { tablesIn } from "./namesakes.ts";
import type { Comparison, Rates } from "./replies.ts";
import { clubAggregates } from "./rollups/read.ts";
import type { PlayerScope } from "./scope.ts";
import { ratesOf } from "./statistics.ts";

/** One table for a player, and for every seat in the club under the same filter. */
export async function ownAndClubRows(
  db: Db,
  scope: PlayerScope,
  name: string,
  table: FigureTable,
): Promise<{ own: Aggregate[]; club: Aggregate[]; updating: boolean }> {
  const tables = tablesIn(scope, { [name]: table });
  const [own, { aggregates, updating }] = await Promise.all([
    aggregate(db, relationsOf(scope), tables),
    clubAggregates(db, { ...scope, player: undefined }, tables, "may-lag"),
  ]);
  return { own: own.get(name) ?? [], club: aggregates.get(name) ?? [], updating };
}

export async function comparisonOf(db: Db, scope: PlayerScope): Promise<Comparison> {
  const { overall } = statisticsDefinition(scope).tables;
  const { own, club, updating } = await ownAndClubRows(db, scope, "overall", overall);
  const rates = ([row]: Aggregate[]): Rates => ratesOf("overall", overall, row);
  return { own: rates(own), club: rates(club), updating };
}
