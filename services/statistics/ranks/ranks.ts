import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { makeFigureId, splitFigureId } from "../../engine/figure-words.ts";
import { inClubGame } from "../../projections/projection.ts";
import { aggregateQuery } from "../aggregate.ts";
import { clubGameOf, relationsOf, statisticsDefinition } from "../games.ts";
import { sourceOf } from "../rollups/read.ts";
import type { FigureScope, PlayerScope, Sql } from "../scope.ts";
import type { FigureRank, Ranks } from "./replies.ts";
import { perPlayerSums, perPlayerTables } from "./tables.ts";

type RankScope = Pick<PlayerScope, "clubId" | "game" | "season" | "player">;

/** To be ranked takes a third of the matches of whoever has the most, but never more than 10. */
const qualifying = { part: 3, most: 10 };

interface Counted extends Pick<FigureRank, "least" | "among"> {
  readonly measure: string;
  readonly matches: number;
  readonly higher: number;
  readonly lower: number;
}

/** For a `with` clause: `totals`, with a row for each player and measure. */
function totalsFrom(source: "seats" | "rollups", scope: FigureScope): Sql {
  if (source === "seats") {
    const sums = perPlayerSums(aggregateQuery(perPlayerTables(scope)));
    return sql`${relationsOf(scope)}, totals as materialized (${sums})`;
  }
  const rollups = sql`player_rollups where ${inClubGame(clubGameOf(scope))}`;
  if (!scope.season) {
    return sql`totals as not materialized (select * from ${rollups} and kind is null)`;
  }
  return sql`totals as materialized (
    select player_id, measure, sum(count) as count, sum("of") as "of", sum(matches) as matches
    from ${rollups} and season_id = ${scope.season} group by player_id, measure
  )`;
}

/** Where each of a player's rates stands among those of the club, or of one season. */
export async function ranksOf(db: Db, { clubId, game, season, player }: RankScope): Promise<Ranks> {
  const scope = { clubId, game, season };
  const { from, updating } = await sourceOf(db, scope, "player", "may-lag");
  // Rates are compared by their cross products, so that no rounding makes or breaks a tie.
  const lead = sql`other.count::bigint * own."of" - own.count::bigint * other."of"`;
  const isListed = sql`player_id <> all(array(select id from players where club_id = ${clubId} and erased))`;
  const { rows } = await sql<Counted>`
    with ${totalsFrom(from, scope)}
    select own.measure, own.matches, field.* from totals as own,
      lateral (
        select least(ceil(max(matches)::real / ${qualifying.part}), ${qualifying.most})::integer as bar
        from totals where measure = own.measure
      ) as needed,
      lateral (
        select bar as "least", count(*) as among,
          count(*) filter (where ${lead} > 0) as higher, count(*) filter (where ${lead} < 0) as lower
        from totals as other where measure = own.measure and matches >= bar and ${isListed}
      ) as field
    where player_id = ${player} and "of" > 0 and ${isListed} order by own.measure collate "C"
  `.execute(db);

  const { ranked } = statisticsDefinition(scope);
  const ranks = rows.flatMap(({ measure, matches, least, among, higher, lower }): FigureRank[] => {
    const id = splitFigureId(measure) ?? { table: "overall", measure, key: null };
    const first = ranked[id.table]?.first[id.measure];
    if (!first) return [];
    const [ahead, behind] = first === "low" ? [lower, higher] : [higher, lower];
    const place = matches >= least ? { rank: ahead + 1, behind } : { rank: null, behind: 0 };
    return [{ figure: makeFigureId(id), first, least, among, ...place }];
  });
  return { ranks, updating };
}
