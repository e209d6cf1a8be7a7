import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { Requester, Sender } from "../../matches/rights.ts";
import type { Sql } from "../../statistics/scope.ts";
import { notOwnTeam } from "./refusals.ts";
import type { OwnTeam, Sharing } from "./replies.ts";

/** Someone who may read the club. */
export interface Reader extends Requester {
  readonly club: { readonly id: string };
}

export interface Writer extends Sender {
  readonly club: { readonly id: string };
}

function coachedBy({ playerId }: Requester): Sql {
  return sql`select id from teams where coach_id = ${playerId}`;
}

/** In each season, the team of the player's latest signing that has begun. */
function playedForBy({ playerId }: Requester): Sql {
  return sql`
    select distinct on (season_id) team_id from signings
    where player_id = ${playerId} and (since is null or since <= current_date)
    order by season_id, since desc nulls last, created_at desc`;
}

function isOwnTeam(team: Sql, requester: Requester): Sql {
  return sql`(${team} in (${coachedBy(requester)}) or ${team} in (${playedForBy(requester)}))`;
}

/** The latest season first. */
export async function teamsOf(db: Db, requester: Requester): Promise<OwnTeam[]> {
  const { rows } = await sql<OwnTeam>`
    select teams.id, teams.name, seasons.name as season,
      teams.id in (${coachedBy(requester)}) as coaching
    from teams join seasons on seasons.id = season_id
    where ${isOwnTeam(sql`teams.id`, requester)}
    order by seasons.created_at desc, teams.name`.execute(db);
  return rows;
}

export async function checkTeam(db: Db, writer: Writer, { team }: Sharing): Promise<void> {
  if (team === null) return;
  const own = await teamsOf(db, writer);
  if (!own.some(({ id }) => id === team)) throw notOwnTeam("team");
}

// These are about a row of `comments` or `studies`. Whoever has left the club is the author of nothing.

export function isAuthor({ account, role }: Requester): Sql {
  return role && account ? sql`author_id = ${account.id}` : sql`false`;
}

/** A team's coach has the run of what is shared with that team. */
export function isAuthorOrCoach(requester: Requester): Sql {
  return sql`(${isAuthor(requester)} or coalesce(team_id in (${coachedBy(requester)}), false))`;
}

export function isVisibleTo(requester: Requester): Sql {
  if (requester.role === null) return sql`audience = 'public'`;
  return sql`(
    audience in ('public', 'club') or ${isAuthor(requester)} or ${isOwnTeam(sql`team_id`, requester)}
  )`;
}

/** The columns of a reply that say whose it is. The club's owner may delete whatever they can see. */
export function writtenColumns(requester: Requester, mayEdit: Sql): Sql {
  return sql`
    (select json_build_object('id', id, 'name', name) from accounts where id = author_id) as author,
    case when audience = 'team' and team_id is null then 'private' else audience end as audience,
    (select json_build_object('id', id, 'name', name) from teams where id = team_id) as team,
    json_build_object(
      'edit', ${mayEdit}, 'delete', ${requester.role === "owner" ? sql`true` : isAuthor(requester)}
    ) as may`;
}
