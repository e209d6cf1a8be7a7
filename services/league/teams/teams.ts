import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { onDuplicate, onReferred } from "../../clubs/constraints.ts";
import { foldName } from "../../clubs/names.ts";
import { seasonLimits } from "../limits.ts";
import { nameTaken, teamInUse, tooMany } from "../refusals.ts";
import { findOrCreateTeams } from "../seasons/by-name.ts";
import { teamIn } from "../seasons/read.ts";
import type { Season } from "../seasons/replies.ts";
import { isOpen } from "../sql.ts";

/** The id of the team of this name, which is made if there is none. */
export async function addTeam(db: Db, season: Season, name: string): Promise<string> {
  if (season.teams.length >= seasonLimits.teams) throw tooMany(seasonLimits.teams);
  return (await findOrCreateTeams(db, season.id, [name])).get(name) ?? "";
}

/**
 * Takes over another season's teams with their looks, coaches and last rosters, but for erased people.
 * A team or a player that this season has already is left as it is, so a resend changes nothing.
 */
export async function copyTeams(db: Db, season: Season, from: Season): Promise<void> {
  const names = new Set([...season.teams, ...from.teams].map(({ name }) => foldName(name)));
  if (names.size > seasonLimits.teams) throw tooMany(seasonLimits.teams);
  await sql`
    with made as (
      insert into teams (id, season_id, name, folded_name, colour, coach_id)
      select gen_random_uuid(), ${season.id}, name, folded_name, colour,
        (select id from players where id = coach_id and not erased)
      from teams where season_id = ${from.id} and ${isOpen(season.id)}
      on conflict do nothing
      returning id, folded_name
    ),
    crests as (
      insert into pictures (id, club_id, team_id, webp)
      select gen_random_uuid(), club_id, made.id, webp
      from made join teams using (folded_name) join pictures on team_id = teams.id
      where season_id = ${from.id}
    ),
    latest as (
      select distinct on (player_id) player_id, team_id, created_at from signings
      where season_id = ${from.id}
      order by player_id, since desc nulls last, created_at desc, id desc
    )
    insert into signings (id, season_id, player_id, team_id)
    select gen_random_uuid(), ${season.id}, player_id, made.id
    from latest
    join players on players.id = player_id and not erased
    join teams on teams.id = team_id
    join made on made.folded_name = teams.folded_name
    where player_id not in (select player_id from signings where season_id = ${season.id})
    order by latest.created_at`.execute(db);
}

export async function changeTeam(
  db: Db,
  season: Season,
  id: string,
  { name, coachId }: { readonly name: string; readonly coachId: string | null },
): Promise<void> {
  await db
    .updateTable("teams")
    .set({ name, folded_name: foldName(name), coach_id: coachId })
    .where("id", "=", teamIn(season, id).id)
    .where(isOpen(season.id))
    .execute()
    .catch(onDuplicate(nameTaken));
}

/** Its roster goes with it. The season's scores must be up to date. */
export async function removeTeam(db: Db, season: Season, id: string): Promise<void> {
  await db
    .deleteFrom("teams")
    .where("id", "=", teamIn(season, id).id)
    .where(isOpen(season.id))
    .where(sql<boolean>`not exists (select from seat_scores where team_id = ${id})`)
    .returning("id")
    .executeTakeFirstOrThrow(() => teamInUse())
    .catch(onReferred(teamInUse));
}
