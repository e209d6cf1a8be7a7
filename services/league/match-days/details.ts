import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Day } from "./day.ts";
import { hasBegun } from "./day.ts";
import { type DayKey, readDay } from "./read.ts";
import { dateFixed, dayIdTaken, noSuchTeam } from "./refusals.ts";
import type { Fixture } from "./replies.ts";
import type { DayDetails, NewDay } from "./requests.ts";
import { checkFixture, writeDay } from "./store.ts";

/** Refuses a team that is not of the day's season. */
async function columnsOf(db: Db, fixture: Fixture | null, details: DayDetails) {
  const { playedOn, title = null, place = null, hours } = details;
  const teams = [...new Set(details.due)];
  const { rows } = await sql`
    select from teams
    where season_id = ${fixture?.seasonId ?? null} and id = any(${teams}::uuid[])`.execute(db);
  if (rows.length < teams.length) throw noSuchTeam("due");
  return {
    played_on: playedOn,
    title,
    place,
    hours: hours ? sql<object>`${JSON.stringify(hours)}::text::jsonb` : null,
    team_ids: sql<string[]>`${teams}::uuid[]`,
  };
}

/** A resend finds the day that it made before. */
export async function createDay(db: Db, clubId: string, wanted: NewDay): Promise<Day> {
  const { id, game, playedOn, fixture } = wanted;
  await checkFixture(db, clubId, game, fixture);
  const row = { id, club_id: clubId, game, played_on: playedOn };
  const placed = { season_id: fixture?.seasonId, stage_id: fixture?.stageId };
  const details = await columnsOf(db, fixture, wanted);
  await db
    .insertInto("match_days")
    .values({ ...row, ...placed, ...details, group_id: fixture?.groupId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const own = db.selectFrom("match_days").select("id");
  if (!(await own.where((where) => where.and(row)).executeTakeFirst())) throw dayIdTaken("id");
  return readDay(db, { clubId, id });
}

/** Its matches carry its date, so that stays once a table has begun. */
export function changeDetails(db: Db, key: DayKey, details: DayDetails): Promise<void> {
  return writeDay(db, key, async ({ id, version, playedOn, fixture, sittings }) => {
    if (details.playedOn !== playedOn && sittings.some(hasBegun)) throw dateFixed("playedOn");
    const changed = await db
      .updateTable("match_days")
      .set({ ...(await columnsOf(db, fixture, details)), version: version + 1 })
      .where((where) => where.and({ id, version }))
      .returning("id")
      .execute();
    return changed.length > 0;
  });
}
