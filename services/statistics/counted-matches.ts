import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { type FigureId, splitFigureId } from "../engine/figure-words.ts";
import { refusal } from "../engine/refusal.ts";
import { Rejection } from "../errors/rejection.ts";
import type { StatisticsDefinition } from "./definition.ts";
import {
  type FigureTable,
  type FigureTables,
  type Measure,
  missed,
  share,
} from "./figure-table.ts";
import { relationsOf, statisticsDefinition } from "./games.ts";
import { boardsCountedWith, tableIn, withBoards } from "./namesakes.ts";
import { pairsTable } from "./pairings.ts";
import type { FigureQuery } from "./queries.ts";
import type { CountedMatches } from "./replies.ts";
import { locatePage } from "./rollups/locate.ts";
import { type LagPolicy, sourceOf } from "./rollups/read.ts";
import type { Sql } from "./scope.ts";

interface Figure {
  readonly id: FigureId;
  readonly table: FigureTable;
  readonly measure: Measure | typeof share;
}

const noSuchFigure = refusal(
  "no-such-figure",
  "There is no such figure. Each rate of the statistics gives its own name, as `figure`.",
  "没有这项统计。",
);

function figureOf({ tables }: StatisticsDefinition, query: FigureQuery): Figure {
  const { figure, player } = query;
  const known: FigureTables = player ? { ...tables, pairs: pairsTable } : tables;
  const id = splitFigureId(figure);
  const table = id && Object.hasOwn(known, id.table) ? known[id.table] : undefined;
  const measure =
    id && table && Object.hasOwn(table.measures, id.measure) && table.measures[id.measure];
  if (!id || !table || !measure || (id.key === null) !== (table.key === undefined)) {
    throw new Rejection("invalid", noSuchFigure, "figure");
  }
  return { id, table: tableIn(query, id.table, table), measure };
}

/** What each match adds to the figure, if the query keeps it. */
function partsOf(
  { table, measure }: Figure,
  keys: readonly string[],
  only: FigureQuery["only"],
): Sql {
  const inRow = table.key
    ? sql`((${sql.raw(table.key)})::text in (${sql.join(keys)}))::integer`
    : sql`1`;
  // Where the key is null so is `inRow`, and a sum leaves the row out.
  const parts =
    measure === share
      ? sql`${inRow} as count, ${inRow} * 0 + 1 as chances`
      : sql`${inRow} * ${sql.raw(measure.count)} as count, ${inRow} * ${sql.raw(measure.of)} as chances`;
  const kept = {
    all: sql`sum(chances) > 0`,
    hits: sql`sum(count) > 0`,
    misses: sql.raw(missed(measure, "sum(count)", "sum(chances)")),
  };
  return sql`
    select match_id, sum(count) as count, sum(chances) as chances
    from (select match_id, ${parts} from ${sql.raw(table.from)}) as parts
    group by match_id having ${kept[only ?? "all"]}`;
}

/** The matches behind a figure, each with what it adds. */
export async function countedMatches(
  db: Db,
  clubId: string,
  query: FigureQuery,
  lag: LagPolicy = "waits",
): Promise<CountedMatches> {
  const { page, pageSize, only } = query;
  const scope = await withBoards(db, { ...query, clubId });
  const definition = statisticsDefinition(query);
  const figure = figureOf(definition, query);
  const offset = (page - 1) * pageSize;
  const { from, updating } = await sourceOf(db, scope, "day", lag);
  const { id, table } = figure;
  const keys = table.rowOf ? await boardsCountedWith(db, scope, id.key ?? "") : [id.key ?? ""];
  const stored = { table: table.storedAs ?? id.table, measure: id.measure, keys };
  const located =
    from === "seats" ? null : await locatePage(db, scope, stored, { only, offset, pageSize });
  const ownSeat = Object.entries(definition.ownSeat).map(
    ([name, field]) => `'${name}', ${field.sql}`,
  );
  const order = sql`order by played_on desc nulls last, created_at desc, match_id`;
  const { rows } = await sql<Pick<CountedMatches, "matches" | "total">>`
    with ${relationsOf({ ...scope, days: located?.spans })},
    counted as (${partsOf(figure, keys, only)}),
    page as (
      select * from counted join matches on id = match_id
      ${order} limit ${pageSize} offset ${located?.offset ?? offset}
    )
    select (select count(*) from counted) as total, coalesce(json_agg(json_build_object(
      'id', match_id, 'title', title, 'playedOn', played_on, 'kind', kind, 'board', board,
      'winner', winner, 'count', count, 'of', chances,
      'seat', (
        select json_build_object('seat', seat, 'role', role, 'won', won, ${sql.raw(ownSeat.join())})
        from match_seats own
        where own.match_id = page.match_id and player_id = ${query.player ?? null}
      )
    ) ${order}), '[]') as matches
    from page`.execute(db);
  const { matches = [], total = 0 } = rows[0] ?? {};
  return { matches, total: located?.total ?? total, page, pageSize, ...(updating && { updating }) };
}
