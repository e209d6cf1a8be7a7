import { sql } from "kysely";
import { games, serverGame } from "../games/index.ts";
import type { StatisticsDefinition } from "./definition.ts";
import { pairings } from "./pairings.ts";
import { type FigureScope, type Sql, scopeRelations } from "./scope.ts";

export const countings: readonly [StatisticsDefinition, ...StatisticsDefinition[]] = [
  games[0].statistics,
  ...games.slice(1).map(({ statistics }) => statistics),
];

export function statisticsDefinition({ game }: { readonly game?: string }): StatisticsDefinition {
  return serverGame(game).statistics;
}

/** For a `with` clause. PostgreSQL works out only those that the statement reads. */
export function relationsOf(scope: FigureScope): Sql {
  const counting = statisticsDefinition(scope);
  return sql`${scopeRelations(counting.game, scope)}, ${counting.relations}, ${pairings(counting)}`;
}
