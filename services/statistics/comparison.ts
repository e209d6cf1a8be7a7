import type { Db } from "../../db/connection.ts";
import { countingOf, relationsOf } from "./games.ts";
import type { Comparison } from "./replies.ts";
import { clubTally } from "./rollups/sums.ts";
import type { Scope } from "./scope.ts";
import { ratesOf } from "./statistics.ts";
import { tally } from "./tally.ts";

/** A player's overall figures beside those of every seat in the club, under the same filter. */
export async function comparisonOf(db: Db, scope: Scope & { player: string }): Promise<Comparison> {
  const { overall } = countingOf(scope).tables;
  const [own, { tallied, updating }] = await Promise.all([
    tally(db, relationsOf(scope), { overall }),
    clubTally(db, { ...scope, player: undefined }, { overall }, "may-lag"),
  ]);
  return {
    own: ratesOf("overall", overall, own.get("overall")?.[0]),
    club: ratesOf("overall", overall, tallied.get("overall")?.[0]),
    updating,
  };
}
