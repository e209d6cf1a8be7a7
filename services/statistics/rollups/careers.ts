import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { DatabaseSchema } from "../../../db/schema.ts";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import { paced, pacedMap } from "../../time-slices.ts";
import { countingOf } from "../games.ts";
import type { Filter } from "../replies.ts";
import { type Sql, wholeMatch } from "../scope.ts";
import { type Measure, summedMeasures } from "../table.ts";
import { type Cell, cellColumns, inPlayersCells } from "./cells.ts";
import { counted, isOurTurn } from "./marks.ts";

// A player's sums between two dates are the difference of two running totals. So ordering the
// players takes as long for ten years as for a day.

/** The game's overall measures, and `played`. */
function measuresOf(clubGame: ClubGame): [string, Measure][] {
  const summed = summedMeasures(countingOf(clubGame).tables.overall);
  return [["played", { count: "1", of: "0" }], ...summed];
}

/** What one player did on one day in one cell, for each measure in turn. */
interface Day extends Cell {
  readonly player_id: string;
  readonly played_on: string;
  readonly sums: readonly (readonly [count: number, of: number])[];
}

type Career = Omit<DatabaseSchema["kept_careers"], "club_id" | "game">;

const allCells = { board: null, kind: null, season_id: null };

async function readDays(db: Db, clubGame: ClubGame, ids: readonly string[]): Promise<Day[]> {
  const { relations, tables } = countingOf(clubGame);
  const sums = measuresOf(clubGame).map(([, { count, of }]) => `array[sum(${count}), sum(${of})]`);
  // `offset 0` keeps the lookups by id, as in scope.ts.
  const { rows } = await sql<Day>`
    with played as not materialized (select ${wholeMatch} from matches),
    seated as not materialized (select * from match_seats where player_id = any(${ids}::uuid[])),
    ${relations}
    select played_on, player_id, board, kind, season_id, to_json(array[${sql.raw(sums.join())}]) as sums
    from (select * from ${sql.raw(tables.overall.from)} offset 0) as hand, lateral (
      select ${cellColumns}, played_on
      from (select * from matches where id = hand.match_id offset 0) as matches
      where ${counted(clubGame)} and played_on is not null
    ) as match
    group by 1, 2, 3, 4, 5 order by 1`.execute(db);
  return rows;
}

function extend({ days, counts, ofs }: Career, day: string, count: number, of: number): void {
  const place = days.at(-1) === day ? days.length - 1 : days.length;
  counts[place] = (counts.at(-1) ?? 0) + count;
  ofs[place] = (ofs.at(-1) ?? 0) + of;
  days[place] = day;
}

/** `days` come in order. A career that nothing has added to is left out. */
async function careersOf(days: readonly Day[], measures: readonly string[]): Promise<Career[]> {
  const careers = new Map<string, Career[]>();
  for await (const { player_id, played_on, sums, ...own } of paced(days)) {
    for (const cell of [own, allCells]) {
      const name = `${player_id} ${cell.kind} ${cell.season_id} ${cell.board}`;
      const begun =
        careers.get(name) ??
        measures.map((measure) => ({ measure, player_id, ...cell, days: [], counts: [], ofs: [] }));
      careers.set(name, begun);
      for (const [index, career] of begun.entries()) {
        const [count = 0, of = 0] = sums[index] ?? [];
        if (count !== 0 || of !== 0) extend(career, played_on, count, of);
      }
    }
  }
  return [...careers.values()].flat().filter((career) => career.days.length > 0);
}

/** PostgreSQL reads its own form of an array somewhat faster than JSON's. */
function stored(career: Career): object {
  const { days, counts, ofs } = career;
  return { ...career, days: `{${days}}`, counts: `{${counts}}`, ofs: `{${ofs}}` };
}

/** For a `with` clause: writes these players' careers afresh, if it is our turn. */
export async function recountCareers(
  db: Db,
  clubGame: ClubGame,
  ids: readonly string[],
): Promise<Sql> {
  const measures = measuresOf(clubGame).map(([name]) => name);
  const careers = await pacedMap(
    await careersOf(await readDays(db, clubGame, ids), measures),
    stored,
  );
  // A query reads one measure of every player, so those rows are stored side by side.
  return sql`
    forgotten as (
      delete from kept_careers where ${inClubGame(clubGame)} and measure = any(${measures}::text[])
        and player_id = any(${ids}::uuid[]) and ${isOurTurn}
    ),
    recounted as (
      insert into kept_careers
      select ${clubGame.clubId}::uuid, ${clubGame.game}, measure, player_id, board, kind, season_id,
        days, counts, ofs
      from json_populate_recordset(null::kept_careers, ${JSON.stringify(careers)}::text::json)
      where ${isOurTurn} order by measure, kind is null
    )`;
}

/** A query for each player's `played`, and the `count` and `inClubGame` of one measure. */
export function careerTotals(clubGame: ClubGame, filter: Filter, measure: string): Sql {
  const { from, to } = filter;
  const gained = (column: string, name: string): Sql => {
    const totals = sql.ref(column);
    return sql`coalesce(sum(coalesce(${totals}[last], 0) - coalesce(${totals}[before], 0))
      filter (where measure = ${name}), 0)`;
  };
  return sql`
    select player_id, ${gained("counts", "played")} as played,
      ${gained("counts", measure)} as count, ${gained("ofs", measure)} as "of"
    from kept_careers, lateral (
      select ${from ? sql`width_bucket(${from}::date - 1, days)` : sql`0`} as before,
        ${to ? sql`width_bucket(${to}::date, days)` : sql`cardinality(days)`} as last
      offset 0
    ) as span
    where ${inClubGame(clubGame)} and measure in ('played', ${measure}) and before < last
      and ${inPlayersCells(filter)}
    group by player_id`;
}
