import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { serverGame } from "../../games/index.ts";
import { withBoards } from "../../statistics/namesakes.ts";
import { type Sql, scopeRelations } from "../../statistics/scope.ts";
import { type MomentSearch, momentsMatching } from "./matching.ts";
import type { MomentList } from "./replies.ts";

/** Counting stops here, so that a common moment is as quick to find as a rare one. */
const mostFound = 1_000;

function party(prefix: "by" | "on", seats: Sql): Sql {
  const [group, role] = [sql.ref(`${prefix}_group`), sql.ref(`${prefix}_role`)];
  return sql`case when ${group} is not null then json_build_object(
    'group', ${group}, 'role', ${role},
    'seats', (
      select json_agg(json_build_object(
        'seat', seat,
        'player', (select json_build_object('id', id, 'name', name) from players where id = player_id)
      ) order by seat)
      from match_seats where match_id = page.match_id and seat = any(${seats})
    )
  ) end`;
}

/** The latest match first, and within a match in the order of play. */
export async function searchMoments(db: Db, search: MomentSearch): Promise<MomentList> {
  const { clubId, page, pageSize } = search;
  const order = sql`order by played_on desc nulls last, created_at desc, match_id, n`;
  const { rows } = await sql<Pick<MomentList, "moments" | "total" | "pending">>`
    with ${scopeRelations(serverGame(search.game).game.id, await withBoards(db, search))},
    found as materialized (
      select moment.*, played_on, created_at from ${await momentsMatching(db, search)}
      where not exists (select from moments_due where match_id = played.match_id)
      order by played_on desc nulls last, created_at desc, played.match_id, n limit ${mostFound + 1}
    ),
    page as (
      select * from (select * from found ${order} limit ${mostFound}) as counted
      ${order} limit ${pageSize} offset ${(page - 1) * pageSize}
    )
    select
      (select count(*)::integer from found) as total,
      (select count(*)::integer from moments_due where club_id = ${clubId}) as pending,
      (
        select coalesce(json_agg(json_build_object(
          'match', (
            select json_build_object(
              'id', id, 'title', title, 'playedOn', played_on, 'board', board, 'winner', winner
            ) from matches where id = page.match_id
          ),
          'step', step, 'n', n, 'kind', kind, 'round', round, 'what', what,
          'by', ${party("by", sql`by_seats`)},
          'on', ${party("on", sql`array[on_seat]`)}
        ) ${order}), '[]')
        from page
      ) as moments`.execute(db);
  const { moments = [], total = 0, pending = 0 } = rows[0] ?? {};
  const more = total > mostFound;
  return { moments, total: Math.min(total, mostFound), more, pending, page, pageSize };
}
