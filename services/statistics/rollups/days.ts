import { sql } from "kysely";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { addedUp, aggregateQuery } from "../aggregate.ts";
import { habitsTable } from "../definition.ts";
import type { FigureTable } from "../figure-table.ts";
import { statisticsDefinition } from "../games.ts";
import { tablesIn } from "../namesakes.ts";
import { onDays, type Sql, wholeMatch } from "../scope.ts";
import { holdsLock, isCounted } from "./marks.ts";
import { bucketMonth, daysOf, monthOf, segmentColumns } from "./segments.ts";

/** All that `day_rollups` holds. */
export function rolledUpTables(clubGame: ClubGame): Record<string, FigureTable> {
  const definition = statisticsDefinition(clubGame);
  const plain = { ...definition.tables, habits: habitsTable(definition) };
  const joined = Object.values(tablesIn({ ...clubGame, namesakes: "joined" }, plain)).flatMap(
    (table) => (table.storedAs ? [[table.storedAs, table] as const] : []),
  );
  const tables = [...Object.entries(plain), ...joined];
  return Object.fromEntries(tables.map(([name, table]) => [name, { ...table, countsHits: true }]));
}

/** Counts these days from their seats, and adds their months up afresh from the days. */
export function recountDays(clubGame: ClubGame, days: readonly string[]): Sql {
  const months = [...new Set(days.map(monthOf))];
  const place = sql`board, kind, season_id, "table", key, measure`;
  return sql`
    segments as (
      select day_bucket(played_on, id) as bucket, ${segmentColumns}, array_agg(id) as ids from matches
      where ${isCounted(clubGame)} and ${onDays(days)} and day_bucket(played_on, id) = any(${days}::text[])
      group by 1, 2, 3, 4
    ),
    fresh as (
      select ${clubGame.clubId}::uuid as club_id, ${clubGame.game}::text as game, false as monthly,
        bucket collate "C", board, kind, season_id, sums.*
      from segments, lateral (
        with played as (select ${wholeMatch} from matches where id = any(segments.ids)),
        seated as (select * from match_seats where match_id = any(segments.ids)),
        ${statisticsDefinition(clubGame).relations}
        ${aggregateQuery(rolledUpTables(clubGame))}
      ) as sums
    ),
    every_day as (
      table fresh
      union all
      select * from day_rollups
      where ${inClubGame(clubGame)} and (${sql.join(months.map(daysOf), sql` or `)})
        and bucket <> all(${days}::text[])
    ),
    dropped as (
      delete from day_rollups where ${inClubGame(clubGame)} and monthly in (true, false)
        and bucket = any(${[...days, ...months]}::text[]) and ${holdsLock}
    )
    insert into day_rollups
    select * from fresh where ${holdsLock}
    union all
    select club_id, game, true, ${bucketMonth}, ${place}, ${addedUp}
    from every_day where ${holdsLock} group by 1, 2, 4, ${place}`;
}
