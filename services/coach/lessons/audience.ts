import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Asker, Member } from "../../matches/rights.ts";
import type { Sql } from "../../statistics/scope.ts";
import { notOwnTeam } from "./refusals.ts";
import type { OwnTeam, Sharing } from "./replies.ts";

/** Someone who may read the club. */
export interface Reader extends Asker {
  readonly club: { readonly id: string };
}

export interface Writer extends Member {
  readonly club: { readonly id: string };
}

function coachedBy({ playerId }: Asker): Sql {
  return sql`select id from teams where coach_id = ${playerId}`;
}

/** In each season, the team of the player's latest signing that has begun. */
function playedForBy({ playerId }: Asker): Sql {
  return sql`
    select distinct on (season_id) team_id from signings
    where player_id = ${playerId} and (since is null or since <= current_date)
    order by season_id, since desc nulls last, created_at desc`;
}

function isOwnTeam(team: Sql, asker: Asker): Sql {
  return sql`(${team} in (${coachedBy(asker)}) or ${team} in (${playedForBy(asker)}))`;
}

/** The latest season first. */
export async function teamsOf(db: Db, asker: Asker): Promise<OwnTeam[]> {
  const { rows } = await sql<OwnTeam>`
    select teams.id, teams.name, seasons.name as season,
      teams.id in (${coachedBy(asker)}) as coaching
    from teams join seasons on seasons.id = season_id
    where ${isOwnTeam(sql`teams.id`, asker)}
    order by seasons.created_at desc, teams.name`.execute(db);
  return rows;
}

export async function checkTeam(db: Db, writer: Writer, { team }: Sharing): Promise<void> {
  if (team === null) return;
  const own = await teamsOf(db, writer);
  if (!own.some(({ id }) => id === team)) throw notOwnTeam("team");
}

// These are about a row of `comments` or `studies`. Whoever has left the club is the author of nothing.

export function isAuthor({ account, role }: Asker): Sql {
  return role && account ? sql`author_id = ${account.id}` : sql`false`;
}

/** A team's coach has the run of what is shared with that team. */
export function isAuthorOrCoach(asker: Asker): Sql {
  return sql`(${isAuthor(asker)} or coalesce(team_id in (${coachedBy(asker)}), false))`;
}

export function isVisibleTo(asker: Asker): Sql {
  if (asker.role === null) return sql`audience = 'public'`;
  return sql`(
    audience in ('public', 'club') or ${isAuthor(asker)} or ${isOwnTeam(sql`team_id`, asker)}
  )`;
}

/** The columns of a reply that say whose it is. The club's owner may delete whatever they can see. */
export function writtenColumns(asker: Asker, mayEdit: Sql): Sql {
  return sql`
    (select json_build_object('id', id, 'name', name) from accounts where id = author_id) as author,
    case when audience = 'team' and team_id is null then 'private' else audience end as audience,
    (select json_build_object('id', id, 'name', name) from teams where id = team_id) as team,
    json_build_object(
      'edit', ${mayEdit}, 'delete', ${asker.role === "owner" ? sql`true` : isAuthor(asker)}
    ) as may`;
}
