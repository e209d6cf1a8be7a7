import { sql } from "kysely";
import { games, serverGame } from "../games/index.ts";
import type { ClubGame } from "../projections/projection.ts";
import type { StatisticsDefinition } from "./definition.ts";
import { pairings } from "./pairings.ts";
import { type FigureScope, type Sql, scopeRelations } from "./scope.ts";

export const statisticsDefinitions = games.map(({ statistics }) => statistics);

export function statisticsDefinition({ game }: { readonly game?: string }): StatisticsDefinition {
  return serverGame(game).statistics;
}

export function clubGameOf(scope: Pick<FigureScope, "clubId" | "game">): ClubGame {
  return { clubId: scope.clubId, game: statisticsDefinition(scope).game };
}

/** For a `with` clause. PostgreSQL works out only those that the statement reads. */
export function relationsOf(scope: FigureScope): Sql {
  const definition = statisticsDefinition(scope);
  return sql`${scopeRelations(definition.game, scope)}, ${definition.relations}, ${pairings(definition)}`;
}
