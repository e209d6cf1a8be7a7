import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { scopeRelations } from "../../services/statistics/scope.ts";
import { freshDatabase } from "../support/database.ts";

const matches = 3_000;
const idOf = (name: string) => sql`md5(${name})::uuid`;

/** One season, in which the same two players face each other in every match. */
const rows = [
  sql`insert into clubs (id, slug, name) values (${idOf("club")}, 'moon', 'Moon')`,
  sql`insert into players (id, club_id, name, folded_name)
    select md5(name)::uuid, ${idOf("club")}, name, name from unnest(array['1', '2']) as name`,
  sql`insert into seasons (id, club_id, game, name, folded_name, scheme)
    values (${idOf("season")}, ${idOf("club")}, 'werewolf', 's', 's', '{}')`,
  sql`insert into stages (id, season_id, folded_name) values (${idOf("stage")}, ${idOf("season")}, '')`,
  sql`insert into matches (id, club_id, game, screen_key, length, board, seats, round, "over", kind, bots)
    select gen_random_uuid(), ${idOf("club")}, 'werewolf', '', 1, '', 2, 1, true, 'official', false
    from generate_series(1, ${matches}::integer)`,
  sql`insert into season_matches (match_id, season_id, stage_id)
    select id, ${idOf("season")}, ${idOf("stage")} from matches`,
  sql`insert into match_seats (match_id, seat, player_id, side, won)
    select id, seat, md5(seat::text)::uuid, seat::text, seat = 1
    from matches, generate_series(1, 2) as seat`,
  sql`analyze`,
  // So little memory makes these few matches behave as hundreds of thousands do.
  sql`set work_mem = '64kB'`,
  sql`set hash_mem_multiplier = 1`,
];

function rowsHandled(node): number {
  const own = node["Actual Rows"] + (node["Rows Removed by Filter"] ?? 0);
  const below = (node.Plans ?? []).reduce((sum, plan) => sum + rowsHandled(plan), 0);
  return own * node["Actual Loops"] + below;
}

test("choosing seats and a season takes work in step with the matches, not with their square", async () => {
  // The embedded database has one session, which keeps the settings.
  const { db, close } = await freshDatabase("embedded");
  onTestFinished(close);
  for (const statement of rows) await statement.execute(db);
  const named = sql`select ${idOf("club")} as "clubId", ${idOf("season")} as season,
    ${idOf("1")} as player, ${idOf("2")} as opponent`;
  const [scope] = (await named.execute(db)).rows;

  const counted = sql`with ${scopeRelations("werewolf", scope)} select count(*) from seated`;
  expect((await counted.execute(db)).rows).toEqual([{ count: matches }]);
  const [explained] = (await sql`explain (analyze, format json) ${counted}`.execute(db)).rows;
  expect(rowsHandled(explained["QUERY PLAN"][0].Plan)).toBeLessThan(100 * matches);
});
