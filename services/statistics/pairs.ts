import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { playersMatching } from "../clubs/players/players.ts";
import { readNames } from "../matches/names.ts";
import { relationsOf } from "./games.ts";
import { pairsTable } from "./pairings.ts";
import type { PairList, PairsQuery } from "./replies.ts";
import type { Scope } from "./scope.ts";
import { ratesOf } from "./statistics.ts";
import { type TalliedRow, tallying } from "./tally.ts";

/** A player's record with and against each of the others. Whom they have met most so comes first. */
export async function pairsOf(
  db: Db,
  query: Scope & PairsQuery & { player: string },
): Promise<PairList> {
  const { as, search, page, pageSize } = query;
  const measure = as === "partners" ? "wonWith" : "wonAgainst";
  // Only the page's rows are summed, since a regular has met thousands.
  const shown = { ...pairsTable, from: "pairings where other in (select other from page)" };
  const { rows } = await sql<{ total: number; tallied: TalliedRow[] }>`
    with ${relationsOf(query)},
    met as (
      select other, count(*) as matches from pairings
      where together = ${as === "partners"}
        and ${search ? sql`other in ${playersMatching(query.clubId, search)}` : sql`true`}
      group by other
    ),
    page as (
      select * from met order by matches desc, other
      limit ${pageSize} offset ${(page - 1) * pageSize}
    )
    select (select count(*) from met) as total, coalesce(json_agg(
      tallied order by (sums -> ${measure}::text ->> 'of')::integer desc, key), '[]') as tallied
    from (${tallying({ pairs: shown })}) as tallied`.execute(db);
  const { total = 0, tallied = [] } = rows[0] ?? {};
  const ids = tallied.map(({ key }) => key);
  const names = await readNames(db, ids);
  const pairs = tallied.map((row) => {
    return { id: row.key, name: names[row.key] ?? "", ...ratesOf("pairs", pairsTable, row) };
  });
  return { pairs, total, page, pageSize };
}
