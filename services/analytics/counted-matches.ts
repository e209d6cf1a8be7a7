import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { refusal } from "../games/refusal.ts";
import { parseFigureId } from "../games/werewolf/words/figures.ts";
import { Rejection } from "../rejection.ts";
import type { CountedMatches, FigureQuery } from "./replies.ts";
import type { Sql } from "./scope.ts";
import { share, type Table } from "./table.ts";
import { relationsOf } from "./werewolf/relations.ts";
import { tables } from "./werewolf/tables.ts";

const noSuchFigure = refusal(
  "no-such-figure",
  "There is no such figure. Each rate of the statistics gives its own name, as `figure`.",
  "没有这项统计。",
);

/** What each row of the figure's relation adds to it. */
function partsOf(figure: string): Sql {
  const id = parseFigureId(figure);
  const table: Table | null = id && tables[id.table];
  const measure = id && table?.measures[id.measure];
  if (!id || !table || !measure || (id.key === null) !== (table.key === undefined)) {
    throw new Rejection("invalid", noSuchFigure, "figure");
  }
  const inRow = table.key ? sql`((${sql.raw(table.key)})::text = ${id.key})::integer` : sql`1`;
  // Where the key is null so is `inRow`, and a sum leaves the row out.
  const parts =
    measure === share
      ? sql`${inRow} as count, ${inRow} * 0 + 1 as chances`
      : sql`${inRow} * ${sql.raw(measure.count)} as count, ${inRow} * ${sql.raw(measure.of)} as chances`;
  return sql`select match_id, ${parts} from ${sql.raw(table.from)}`;
}

const kept = {
  all: sql`sum(chances) > 0`,
  hits: sql`sum(count) > 0`,
  misses: sql`sum(count) < sum(chances)`,
};

/** The matches behind a figure, each with what it adds. */
export async function countedMatches(
  db: Db,
  clubId: string,
  query: FigureQuery,
): Promise<CountedMatches> {
  const { page, pageSize } = query;
  const order = sql`order by played_on desc nulls last, created_at desc, match_id`;
  const { rows } = await sql<Pick<CountedMatches, "matches" | "total">>`
    with ${relationsOf({ ...query, clubId })},
    counted as (
      select match_id, sum(count) as count, sum(chances) as chances
      from (${partsOf(query.figure)}) as parts
      group by match_id having ${kept[query.only ?? "all"]}
    ),
    page as (
      select * from counted join matches on id = match_id
      ${order} limit ${pageSize} offset ${(page - 1) * pageSize}
    )
    select (select count(*) from counted) as total, coalesce(json_agg(json_build_object(
      'id', match_id, 'title', title, 'playedOn', played_on, 'kind', kind, 'board', board,
      'winner', winner, 'count', count, 'of', chances,
      'seat', (
        select json_build_object(
          'seat', seat, 'role', role, 'group', own.figures -> 'group', 'won', won,
          'elected', coalesce(own.figures #> '{election,elected}', 'false'),
          'out', own.figures -> 'out')
        from match_seats own
        where own.match_id = page.match_id and player_id = ${query.player ?? null}
      )
    ) ${order}), '[]') as matches
    from page`.execute(db);
  return { matches: [], total: 0, ...rows[0], page, pageSize };
}
