import { sql } from "kysely";
import { games, serverGame } from "../games/index.ts";
import type { Counting } from "./counting.ts";
import { pairings } from "./pairings.ts";
import { type Scope, type Sql, scoped } from "./scope.ts";

export const countings: readonly [Counting, ...Counting[]] = [
  games[0].statistics,
  ...games.slice(1).map(({ statistics }) => statistics),
];

export function countingOf({ game }: { readonly game?: string }): Counting {
  return serverGame(game).statistics;
}

/** For a `with` clause. PostgreSQL works out only those that the statement reads. */
export function relationsOf(scope: Scope): Sql {
  const counting = countingOf(scope);
  return sql`${scoped(counting.game, scope)}, ${counting.relations}, ${pairings(counting)}`;
}
