import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { dayLimits } from "../limits.ts";
import type { Day, DayPlan } from "./day.ts";
import { noSuchDay } from "./refusals.ts";
import { parseStoredPlan, type StoredPlan } from "./stored-plan.ts";

export interface DayKey {
  readonly clubId: string;
  readonly id: string;
}

export interface DayFilter {
  readonly season?: string;
  /** The day on which this match was played. */
  readonly match?: string;
  /** An account's id: the days, not long past, on which a table waits for this judge. */
  readonly awaiting?: string;
}

const attendees = sql`
  select coalesce(json_agg(json_build_object(
    'player', player_id, 'present', present, 'standsInFor', team_id, 'places', places
  ) order by player_id), '[]')
  from match_day_players where day_id = day.id`;

const roster = sql`
  select coalesce(json_object_agg(player_id, team_id), '{}') from (
    select distinct on (player_id) player_id, team_id from signings
    where season_id = day.season_id and (since is null or since <= day.played_on)
    order by player_id, since desc nulls last, created_at desc
  ) as signed`;

// Only columns that the list of matches shows to every reader.
const played = sql`
  select coalesce(json_object_agg(id, json_build_object(
    'id', id, 'round', round, 'over', matches.over, 'winner', winner, 'void', kind = 'void',
    'resultOnly', figures -> 'resultOnly' is not null, 'judge', judge_id,
    'confirmed', exists (
      select from season_matches where match_id = matches.id and confirmed_at is not null),
    'seats', (select json_agg(player_id order by seat) from match_seats where match_id = matches.id)
  )), '{}')
  from matches where id = any(array(
    select (found #>> '{}')::uuid from jsonb_path_query(day.sittings, '$[*].tables[*].match') as found))`;

// A merge leaves a row behind where both were named.
const nominations = sql`
  select coalesce(json_agg(json_build_object(
    'sitting', sitting, 'team', team_id, 'player', json_build_object('id', id, 'name', name)
  ) order by sitting, folded_name), '[]')
  from line_ups join players on players.id = player_id
  where day_id = day.id and merged_into is null and not erased`;

const due = sql`
  select coalesce(json_agg(json_build_object('id', id, 'name', name) order by folded_name), '[]')
  from teams where id = any(day.team_ids)`;

interface Extent {
  readonly order: "asc" | "desc";
  readonly limit: number;
}

const latest: Extent = { order: "desc", limit: dayLimits.listed };

/** `where` is over a row named `day`. */
export async function selectDays(
  db: Db,
  clubId: string,
  where: RawBuilder<unknown>,
  { order, limit }: Extent = latest,
): Promise<Day[]> {
  const way = sql.raw(order);
  const { rows } = await sql<Omit<Day, keyof DayPlan> & StoredPlan>`
    select id, club_id as "clubId", game, played_on as "playedOn", version, sittings,
      title, place, hours, (${due}) as due, (${nominations}) as nominations,
      case when season_id is not null then
        json_build_object('seasonId', season_id, 'stageId', stage_id, 'groupId', group_id)
      end as fixture,
      to_json(array_remove(array[
        (select concat_ws(' ', competition, name) from seasons where id = season_id),
        (select name from stages where id = stage_id),
        (select name from stage_groups where id = group_id)
      ], null)) as "within",
      (${attendees}) as attendees, (${roster}) as roster, (${played}) as played
    from match_days as day where club_id = ${clubId} and ${where}
    order by played_on ${way}, hours ->> 'start' ${way}, created_at ${way} limit ${limit}`.execute(
    db,
  );
  return rows.map((row) => ({ ...row, ...parseStoredPlan(row) }));
}

export async function readDay(db: Db, { clubId, id }: DayKey): Promise<Day> {
  const [day] = await selectDays(db, clubId, sql`id = ${id}`);
  if (!day) throw noSuchDay();
  return day;
}

export function readDays(db: Db, clubId: string, filter: DayFilter): Promise<Day[]> {
  const { season, match, awaiting } = filter;
  const holds = (sitting: object): RawBuilder<unknown> => {
    return sql`sittings @> ${JSON.stringify([sitting])}::text::jsonb`;
  };
  const waiting = { sent: true, tables: [{ judge: awaiting, match: null }] };
  const conditions = [
    sql`true`,
    season && sql`season_id = ${season}`,
    match && holds({ tables: [{ match }] }),
    awaiting !== undefined && sql`played_on >= current_date - 2 and ${holds(waiting)}`,
  ];
  return selectDays(db, clubId, sql.join(conditions.filter(Boolean), sql` and `));
}

/** The season's other seated days; outside a season, the club's other such days of that game. */
export function readOtherDays(db: Db, { id, clubId, game, fixture }: Day): Promise<Day[]> {
  const season = sql`season_id is not distinct from ${fixture?.seasonId ?? null}::uuid`;
  const isOther = sql`id <> ${id} and game = ${game} and sittings <> '[]'`;
  return selectDays(db, clubId, sql`${isOther} and ${season}`);
}
