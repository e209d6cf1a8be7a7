import { sql } from "kysely";
import type { Db } from "../../../../db/connection.ts";
import { rescore } from "../../../league/points/rescore.ts";
import { isOpen } from "../../../league/sql.ts";
import type { ExistingMatch } from "../existing-matches.ts";

// A slip in a table makes a team, a signing, a stage or a group. Mending it must take that away again.

async function removeSignings(
  db: Db,
  seasonId: string,
  before: readonly ExistingMatch[],
): Promise<void> {
  const seats = before
    .flatMap(({ seats }) => seats)
    .filter(({ player, teamId }) => player && teamId);
  const players = seats.map(({ player }) => player?.id);
  const teams = seats.map(({ teamId }) => teamId);
  await sql`
    with removed as (
      delete from signings
      where season_id = ${seasonId} and ${isOpen(seasonId)} and (player_id, team_id) in (
        select * from unnest(${players}::uuid[], ${teams}::uuid[])
        except select player_id, team_id from seat_scores where team_id = any(${teams}::uuid[]))
      returning id, player_id, since
    )
    update signings set since = null where id in (
      select distinct on (player_id) id from signings
      where season_id = ${seasonId} and id not in (select id from removed)
        and player_id in (select player_id from removed where since is null)
      order by player_id, since nulls first, created_at)`.execute(db);
}

async function removeTeams(
  db: Db,
  seasonId: string,
  before: readonly ExistingMatch[],
): Promise<void> {
  const teams = [
    ...new Set(before.flatMap(({ seats }) => seats.flatMap(({ teamId }) => teamId ?? []))),
  ];
  const users = ["signings", "seat_scores", "entrants", "point_entries"];
  const unused = users.map(
    (table) => sql`not exists (select from ${sql.table(table)} where team_id = teams.id)`,
  );
  const isPlayed = sql`exists (select from season_seats join season_matches using (match_id)
    where team_id = teams.id and playable)`;
  await sql`
    with empty as (
      select id from teams where id = any(${teams}::uuid[]) and season_id = ${seasonId}
        and ${isOpen(seasonId)} and coach_id is null and not ${isPlayed} and ${sql.join(unused, sql` and `)}
    ),
    released as (update season_seats set team_id = null where team_id in (select id from empty))
    delete from teams where id in (select id from empty)`.execute(db);
}

async function removeStages(
  db: Db,
  seasonId: string,
  before: readonly ExistingMatch[],
): Promise<void> {
  const groups = before.flatMap(({ placing }) => placing?.groupId ?? []);
  await sql`
    delete from stage_groups where id = any(${groups}::uuid[]) and ${isOpen(seasonId)}
      and not exists (select from season_matches where group_id = stage_groups.id)
      and not exists (select from entrants where group_id = stage_groups.id)`.execute(db);
  const stages = before.flatMap(({ placing }) => placing?.stageId ?? []);
  await sql`
    delete from stages where id = any(${stages}::uuid[]) and ${isOpen(seasonId)}
      and not exists (select from season_matches where stage_id = stages.id)
      and not exists (select from entrants where stage_id = stages.id)
      and not exists (select from lots where stage_id = stages.id and withdrawn_at is null)
      and not exists (select from point_entries where stage_id = stages.id)`.execute(db);
}

/** Removes what these matches, as they were before the table changed them, were the last to use. */
export async function removeOrphans(db: Db, changed: readonly ExistingMatch[]): Promise<void> {
  for (const seasonId of new Set(changed.flatMap(({ placing }) => placing?.seasonId ?? []))) {
    const before = changed.filter(({ placing }) => placing?.seasonId === seasonId);
    await rescore(db, seasonId);
    await removeSignings(db, seasonId, before);
    await removeTeams(db, seasonId, before);
    await removeStages(db, seasonId, before);
  }
}
