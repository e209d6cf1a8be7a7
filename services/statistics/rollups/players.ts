import { sql } from "kysely";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { addedUp, aggregateQuery } from "../aggregate.ts";
import { summedMeasures } from "../figure-table.ts";
import { statisticsDefinition } from "../games.ts";
import { perPlayerSums, perPlayerTables, playersTable } from "../ranks/tables.ts";
import { matchById, type Sql, wholeMatch } from "../scope.ts";
import { holdsLock, isCounted } from "./marks.ts";
import { insertRunningTotals } from "./running-totals.ts";
import { segmentColumns } from "./segments.ts";

/** Holds for these players' rows of `overall`. The measures are named since the index begins with them. */
export function ofPlayers(clubGame: ClubGame, ids: readonly string[]): Sql {
  const measures = summedMeasures(playersTable(clubGame)).map(([name]) => name);
  return sql`
    ${inClubGame(clubGame)} and measure = any(${measures}::text[]) and player_id = any(${ids}::uuid[])`;
}

/** Counts these players from their seats. The rows of one measure are stored side by side. */
export function recountPlayers(clubGame: ClubGame, ids: readonly string[]): Sql {
  return sql`
    own_seats as (
      select own, match.* from match_seats as own, lateral (
        select id, played_on, ${segmentColumns}
        from ${matchById("own.match_id")}
        where ${isCounted(clubGame)}
      ) as match
      where player_id = any(${ids}::uuid[])
    ),
    segments as (
      select board, kind, season_id, array_agg(own) as seats, array_agg(id) as ids
      from own_seats group by 1, 2, 3
    ),
    no_sums as (
      delete from player_rollups
      where ${inClubGame(clubGame)} and player_id = any(${ids}::uuid[]) and ${holdsLock}
    ),
    no_totals as (delete from kept_careers where ${ofPlayers(clubGame, ids)} and ${holdsLock}),
    new_totals as (${insertRunningTotals(clubGame)})
    insert into player_rollups
    select ${clubGame.clubId}::uuid, ${clubGame.game}, measure, player_id, board, kind, season_id, ${addedUp}
    from segments, lateral (
      with played as (select ${wholeMatch} from matches where id = any(segments.ids)),
      seated as (select * from unnest(segments.seats)),
      ${statisticsDefinition(clubGame).relations}
      ${perPlayerSums(aggregateQuery(perPlayerTables(clubGame)))}
    ) as sums
    where ${holdsLock}
    group by measure, player_id, rollup((board, kind, season_id)) order by measure, kind is null`;
}
