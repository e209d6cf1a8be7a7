import { sql } from "kysely";
import { sanguoshaCounting } from "../games/sanguosha/statistics/counting.ts";
import { werewolfCounting } from "../games/werewolf/statistics/counting.ts";
import type { Counting } from "./counting.ts";
import { pairings } from "./pairings.ts";
import { type Scope, type Sql, scoped } from "./scope.ts";

/** The first is counted where no game is named. */
export const countings: readonly [Counting, ...Counting[]] = [werewolfCounting, sanguoshaCounting];

export function countingOf({ game = countings[0].game }: { readonly game?: string }): Counting {
  const counting = countings.find((each) => each.game === game);
  if (!counting) throw new Error(`The game ${game} has no statistics.`);
  return counting;
}

/** For a `with` clause. PostgreSQL works out only those that the statement reads. */
export function relationsOf(scope: Scope): Sql {
  const counting = countingOf(scope);
  return sql`${scoped(counting.game, scope)}, ${counting.relations}, ${pairings(counting)}`;
}
