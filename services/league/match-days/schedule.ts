import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { dayLimits } from "../limits.ts";
import type { Day } from "./day.ts";
import { selectDays } from "./read.ts";
import type { ScheduleQuery } from "./requests.ts";

// The conditions are over a row of `match_days`, named `day`.

const entrants = sql`
  from entrants where stage_id = day.stage_id and coalesce(group_id = day.group_id, true)`;

/** The day's own teams, or else its stage's, or else all of its season's. */
function isDue(team: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`exists (
    select from teams as due where due.id = ${team} and due.season_id = day.season_id and case
      when exists (select from teams where id = any(day.team_ids)) then due.id = any(day.team_ids)
      when exists (select ${entrants}) then due.id in (select team_id ${entrants})
      else true end)`;
}

/** Who came, and until the first game is seated, who is expected. */
function isPlayers(player: string): RawBuilder<boolean> {
  const team = sql`(
    select team_id from signings
    where season_id = day.season_id and player_id = ${player}
      and (since is null or since <= day.played_on)
    order by since desc nulls last, created_at desc limit 1)`;
  const isRegular = sql`
    not exists (select from teams where season_id = day.season_id) and not exists (select ${entrants})
    and exists (
      select from match_day_players join match_days as other on other.id = day_id
      where player_id = ${player} and present and other.played_on < day.played_on
        and other.game = day.game and other.season_id is not distinct from day.season_id)`;
  return sql`coalesce(
    (select present or jsonb_path_exists(places, '$[*].table')
      from match_day_players where day_id = day.id and player_id = ${player}),
    sittings = '[]'
      and (${isDue(team)} or exists (select ${entrants} and player_id = ${player}) or ${isRegular}))`;
}

/** The days nearest to `today` on either side, the earliest first. */
export async function readSchedule(
  db: Db,
  clubId: string,
  { season, team, player, day, today, limit = dayLimits.listed }: ScheduleQuery,
): Promise<{ days: Day[]; more: boolean }> {
  const conditions = [
    season && sql`season_id = ${season}`,
    day && sql`id = ${day}`,
    team && isDue(sql`${team}`),
    player && isPlayers(player),
  ].filter(Boolean);
  const first = today ?? sql`current_date - 1`;
  const side = (dates: RawBuilder<unknown>, order: "asc" | "desc"): Promise<Day[]> => {
    const where = sql.join([dates, ...conditions], sql` and `);
    return selectDays(db, clubId, where, { order, limit: limit + 1 });
  };
  const [past, upcoming] = await Promise.all([
    side(sql`played_on < ${first}`, "desc"),
    side(sql`played_on >= ${first}`, "asc"),
  ]);
  return {
    days: [...past.slice(0, limit).reverse(), ...upcoming.slice(0, limit)],
    more: past.length > limit || upcoming.length > limit,
  };
}
