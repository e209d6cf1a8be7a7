import type { Db } from "../../db/connection.ts";
import { aggregate } from "./aggregate.ts";
import { relationsOf, statisticsDefinition } from "./games.ts";
import type { Comparison } from "./replies.ts";
import { clubAggregates } from "./rollups/read.ts";
import type { FigureScope } from "./scope.ts";
import { ratesOf } from "./statistics.ts";

/** A player's overall figures beside those of every seat in the club, under the same filter. */
export async function comparisonOf(
  db: Db,
  scope: FigureScope & { player: string },
): Promise<Comparison> {
  const { overall } = statisticsDefinition(scope).tables;
  const [own, { aggregates, updating }] = await Promise.all([
    aggregate(db, relationsOf(scope), { overall }),
    clubAggregates(db, { ...scope, player: undefined }, { overall }, "may-lag"),
  ]);
  return {
    own: ratesOf("overall", overall, own.get("overall")?.[0]),
    club: ratesOf("overall", overall, aggregates.get("overall")?.[0]),
    updating,
  };
}
