import { sql } from "kysely";
import type { StatisticsDefinition } from "./definition.ts";
import { type FigureTable, howOften } from "./figure-table.ts";
import type { PairMeasure } from "./replies.ts";
import type { Sql } from "./scope.ts";

/** For a `with` clause, with a player in scope: a row for each other player at each of their tables. */
export function pairings({ soloSides = [] }: StatisticsDefinition): Sql {
  // Without `offset 0` the planner may hash every seat: 1.3 s with 100,000 matches, against 10 ms.
  return sql`pairings as (
    select own.match_id, own.won, theirs.player_id as other, theirs.won as other_won,
      (own.side, own.won) = (theirs.side, theirs.won)
        and own.side <> all(${soloSides}::text[]) as together
    from seated as own,
      lateral (select * from match_seats where match_id = own.match_id offset 0) as theirs
    where theirs.player_id <> own.player_id
  )`;
}

/** Against each other, both may lose: to a third side, or in a draw. */
export const pairsTable: FigureTable<PairMeasure> = {
  from: "pairings",
  key: "other",
  measures: {
    wonWith: howOften("won", "together"),
    wonAgainst: howOften("won", "not together"),
    lostAgainst: howOften("other_won", "not together"),
  },
};
