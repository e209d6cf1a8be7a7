import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { speltBy } from "../clubs/players/pinyin.ts";
import { playersMatching } from "../clubs/players/search.ts";
import { readNames } from "../matches/names.ts";
import { aggregateQuery, byKey, type MeasureRow } from "./aggregate.ts";
import { relationsOf } from "./games.ts";
import { pairsTable } from "./pairings.ts";
import type { PairsQuery } from "./queries.ts";
import type { PairList } from "./replies.ts";
import type { PlayerScope } from "./scope.ts";
import { ratesOf } from "./statistics.ts";

/** A player's record with and against each of the others. Whom they have met most so comes first. */
export async function pairsOf(db: Db, query: PlayerScope & PairsQuery): Promise<PairList> {
  const { as, search, page, pageSize } = query;
  const sought = playersMatching(query.clubId, search, await speltBy(db, query.clubId, search));
  // Only the page's rows are summed, since a regular has met thousands.
  const shown = { ...pairsTable, from: "pairings where other in (select other from page)" };
  const { rows } = await sql<{ total: number; ids: string[]; sums: MeasureRow[] }>`
    with ${relationsOf(query)},
    met as (
      select other, count(*) as matches from pairings
      where together = ${as === "partners"}
        and ${search ? sql`other in ${sought}` : sql`true`}
      group by other
    ),
    page as (
      select * from met order by matches desc, other
      limit ${pageSize} offset ${(page - 1) * pageSize}
    )
    select (select count(*) from met) as total,
      array(select other::text from page order by matches desc, other) as ids,
      (select coalesce(json_agg(sums), '[]') from (${aggregateQuery({ pairs: shown })}) as sums) as sums
  `.execute(db);
  const { total = 0, ids = [], sums = [] } = rows[0] ?? {};
  const names = await readNames(db, ids);
  const byPlayer = new Map(byKey(pairsTable, sums).map((row) => [row.key, row]));
  const pairs = ids.map((id) => {
    return { id, name: names[id] ?? "", ...ratesOf("pairs", pairsTable, byPlayer.get(id)) };
  });
  return { pairs, total, page, pageSize };
}
