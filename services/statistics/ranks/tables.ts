import { sql } from "kysely";
import { type FigureTable, type FigureTables, played } from "../figure-table.ts";
import { statisticsDefinition } from "../games.ts";
import { tableIn } from "../namesakes.ts";
import type { Sql } from "../scope.ts";

/** The name of the game's `overall` among these tables. */
const overall = "players";

/** The game's `overall`, with a row for each player. */
export function playersTable(scope: { readonly game?: string }): FigureTable {
  return { ...statisticsDefinition(scope).tables.overall, key: "player_id" };
}

/**
 * All that is summed for each player. A key is the player's id, and then that of the row, if any.
 * Namesakes are joined, as on the pages.
 */
export function perPlayerTables({ game }: { readonly game?: string }): FigureTables {
  const { tables, ranked } = statisticsDefinition({ game });
  const others = Object.entries(ranked).flatMap(([name, { from, first }]) => {
    const own = tables[name];
    if (!own || name === "overall") return [];
    const { key, ...table } = tableIn({ game, namesakes: "joined" }, name, own);
    const measures = Object.entries(table.measures).filter(([measure]) => measure in first);
    const perPlayer: FigureTable = {
      from: from ?? table.from,
      key: key ? `player_id || ':' || (${key})` : "player_id",
      measures: Object.fromEntries(measures),
    };
    return [[name, perPlayer]];
  });
  return {
    [overall]: { ...playersTable({ game }), countsHits: true },
    ...Object.fromEntries(others),
  };
}

const idLength = sql.lit(36);

/**
 * Turns the measure rows of `perPlayerTables` into those of `player_rollups`. The measures of
 * `overall` keep their names, and the others take their figure's id, such as `roles.won:seer`.
 */
export function perPlayerSums(measureRows: Sql): Sql {
  return sql`
    select left(key, ${idLength})::uuid as player_id,
      case when "table" = ${overall} then measure
        else "table" || '.' || measure || substr(key, ${idLength} + 1) end as measure,
      count, "of", squares, matches, hits, misses, count_squares, products
    from (${measureRows}) as each_table where "table" = ${overall} or measure <> ${played}`;
}
