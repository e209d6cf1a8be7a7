import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { habitsTable } from "../findings/habits.ts";
import { countingOf } from "../games.ts";
import { onDays, type Sql, wholeMatch } from "../scope.ts";
import type { Table } from "../table.ts";
import { type TalliedRow, tallying } from "../tally.ts";
import { type Cell, cellColumns, daysOf, monthOf } from "./cells.ts";
import { counted, isOurTurn } from "./marks.ts";
import { addPacked, type PackedRow, pack } from "./packed.ts";

/** One table's rows, over a cell's matches of a day or a month. */
interface Kept extends Cell {
  readonly bucket: string;
  readonly table: string;
  readonly rows: readonly PackedRow[];
}

export function keptTables(clubGame: ClubGame): Record<string, Table> {
  const counting = countingOf(clubGame);
  const tables = Object.entries({ ...counting.tables, habits: habitsTable(counting) });
  return Object.fromEntries(tables.map(([name, table]) => [name, { ...table, sorted: true }]));
}

/** One for each bucket, cell and table. */
function joined(parts: readonly Kept[]): Kept[] {
  const alike = new Map<string, Kept & { rows: PackedRow[] }>();
  for (const part of parts) {
    const name = JSON.stringify([part.bucket, part.board, part.kind, part.season_id, part.table]);
    const whole = alike.get(name) ?? { ...part, rows: [] };
    alike.set(name, whole);
    whole.rows.push(...part.rows);
  }
  return [...alike.values()].map((whole) => ({ ...whole, rows: addPacked(whole.rows) }));
}

async function countDays(db: Db, clubGame: ClubGame, days: readonly string[]): Promise<Kept[]> {
  const { rows } = await sql<Omit<Kept, "rows"> & TalliedRow>`
    with chosen as (
      select id, day_bucket(played_on, id) as bucket, ${cellColumns} from matches
      where ${counted(clubGame)} and ${onDays(days)} and day_bucket(played_on, id) = any(${days}::text[])
    )
    select bucket, board, kind, season_id, tallied.*
    from (select bucket, board, kind, season_id, array_agg(id) as ids from chosen group by 1, 2, 3, 4) as cell,
    lateral (
      with played as (select ${wholeMatch} from matches where id = any(cell.ids)),
      seated as (select * from match_seats where match_id = any(cell.ids)),
      ${countingOf(clubGame).relations}
      ${tallying(keptTables(clubGame))}
    ) as tallied`.execute(db);
  return joined(
    rows.map(({ key, matches, sums, ...place }) => {
      return { ...place, rows: [pack({ table: place.table, key, matches, sums })] };
    }),
  );
}

/** Their months are added up afresh from the days. */
export async function recountDays(
  db: Db,
  clubGame: ClubGame,
  days: readonly string[],
): Promise<Sql> {
  const months = [...new Set(days.map(monthOf))];
  const fresh = await countDays(db, clubGame, days);
  const others = await sql<Kept>`
    select bucket, board, kind, season_id, "table", rows from kept_sums
    where ${inClubGame(clubGame)} and (${sql.join(months.map(daysOf), sql` or `)})
      and bucket <> all(${days}::text[])`.execute(db);
  const everyDay = [...fresh, ...others.rows];
  const monthly = joined(everyDay.map((day) => ({ ...day, bucket: monthOf(day.bucket) })));
  const kept = [
    ...fresh.map((day) => ({ ...day, monthly: false })),
    ...monthly.map((month) => ({ ...month, monthly: true })),
  ];
  return sql`
    dropped as (
      delete from kept_sums where ${inClubGame(clubGame)} and monthly in (true, false)
        and bucket = any(${[...days, ...months]}::text[]) and ${isOurTurn}
    )
    insert into kept_sums
    select ${clubGame.clubId}::uuid, ${clubGame.game}, monthly, bucket, board, kind, season_id, "table", rows
    from json_populate_recordset(null::kept_sums, ${JSON.stringify(kept)}::text::json)
    where ${isOurTurn}`;
}
