import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { retrying } from "../../../db/retry.ts";
import { tooManyRaces } from "../../matches/refusals.ts";
import { seasonClosed } from "../refusals.ts";
import { type Day, hasBegun } from "./day.ts";
import { type DayKey, readDay } from "./read.ts";
import { dayBegun, noSuchFixture } from "./refusals.ts";
import type { Fixture } from "./replies.ts";
import { makeStoredPlan } from "./stored-plan.ts";

/** How often one change may lose to another that was made at the same moment. */
const mostRaces = 50;

/** Refuses one that is not the club's, not of this game, or closed. */
export async function checkFixture(
  db: Db,
  clubId: string,
  game: string,
  fixture: Fixture | null,
): Promise<void> {
  if (!fixture) return;
  const { seasonId, stageId, groupId } = fixture;
  const { rows } = await sql<{ closed: boolean }>`
    select closed_at is not null as closed from seasons join stages on season_id = seasons.id
    where club_id = ${clubId} and game = ${game} and seasons.id = ${seasonId} and stages.id = ${stageId}
      and (${groupId}::uuid is null
        or exists (select from stage_groups where id = ${groupId} and stage_id = stages.id))`.execute(
    db,
  );
  if (!rows[0]) throw noSuchFixture("fixture");
  if (rows[0].closed) throw seasonClosed();
}

/** Of the sittings alone. It gives no row if the day has changed since it was read. */
export function updateOf(day: Day): RawBuilder<unknown> {
  const sittings = JSON.stringify(makeStoredPlan(day).sittings);
  return sql`update match_days set version = version + 1, sittings = ${sittings}::text::jsonb
    where id = ${day.id} and version = ${day.version} returning id`;
}

/** False if the day has changed since it was read. `along` is a write that may select from `saved`. */
export async function saveDay(
  db: Db,
  day: Day,
  along: RawBuilder<unknown> = sql`select`,
): Promise<boolean> {
  const players = makeStoredPlan(day).attendees.map(({ player, present, standsInFor, places }) => {
    return { player_id: player, present, team_id: standsInFor, places };
  });
  const { rows } = await sql`
    with saved as (${updateOf(day)}), along as (${along}),
    attending as (
      insert into match_day_players as was (day_id, player_id, present, team_id, places)
      select saved.id, player_id, present, team_id, places from saved,
        json_populate_recordset(null::match_day_players, ${JSON.stringify(players)}::text::json)
      on conflict (day_id, player_id) do update
      set present = excluded.present, team_id = excluded.team_id, places = excluded.places
      where (was.present, was.team_id, was.places)
        is distinct from (excluded.present, excluded.team_id, excluded.places)
    )
    select id from saved`.execute(db);
  return rows.length > 0;
}

/** Tries `write` on the day as it stands, and again each time that another change got in first. */
export async function writeDay(
  db: Db,
  key: DayKey,
  write: (day: Day) => Promise<boolean>,
): Promise<void> {
  for (let race = 0; race < mostRaces; race++) {
    if (await retrying(async () => write(await readDay(db, key)))) return;
  }
  throw tooManyRaces();
}

export function deleteDay(db: Db, key: DayKey): Promise<void> {
  return writeDay(db, key, async ({ id, version, sittings }) => {
    if (sittings.some(hasBegun)) throw dayBegun();
    const unchanged = db.deleteFrom("match_days").where((where) => where.and({ id, version }));
    return (await unchanged.returning("id").execute()).length > 0;
  });
}
