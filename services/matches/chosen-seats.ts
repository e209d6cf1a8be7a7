import { type RawBuilder, sql } from "kysely";
import type { SeatFilter } from "./filter.ts";
import { rosterTeam } from "./roster-team.ts";

type Sql = RawBuilder<unknown>;

/** A team goes on from season to season under its name. */
function namesakes(clubId: string, team: string): Sql {
  const ownTeams = sql`teams where season_id in (select id from seasons where club_id = ${clubId})`;
  return sql`array(select id from ${ownTeams}
    and folded_name = (select folded_name from ${ownTeams} and id = ${team}))`;
}

/** Rows of `match_seats`: a substitute's, and those of its players while they were on its roster. */
function seatsOfTeam(clubId: string, team: string): Sql {
  const teams = namesakes(clubId, team);
  return sql`
    select hand.* from season_seats join match_seats as hand using (match_id, seat)
    where team_id = any(${teams})
    union all
    select hand.* from match_seats as hand
    where player_id = any(array(select player_id from signings where team_id = any(${teams})))
      and (
        select ${rosterTeam(sql`hand.player_id`)} from season_matches as placed
        join matches on matches.id = placed.match_id where placed.match_id = hand.match_id
      ) = any(${teams})
      and (select team_id from season_seats where match_id = hand.match_id and seat = hand.seat) is null`;
}

function seatsOfPlayer(clubId: string, player: string): Sql {
  return sql`select * from match_seats
    where player_id = (select coalesce(merged_into, id) from players where club_id = ${clubId} and id = ${player})`;
}

/** A running match has no sides yet, so this can tell nothing of one. */
function seatsFacing(clubId: string, opponent: string): Sql {
  const rivals = sql`${seatsOfPlayer(clubId, opponent)} union all ${seatsOfTeam(clubId, opponent)}`;
  return sql`
    select hand.* from (
      select match_id, array_agg(side) as sides, array_agg(seat) as seats
      from (${rivals}) as rival group by match_id
    ) as rivals,
    lateral (
      select * from match_seats
      where match_id = rivals.match_id and side <> any(sides) and seat <> all(seats) offset 0
    ) as hand`;
}

/** The rows of `match_seats` that pass every part of the filter. Null if it has none. */
export function chosenSeats(clubId: string, { player, team, opponent }: SeatFilter): Sql | null {
  const parts = [
    player && seatsOfPlayer(clubId, player),
    team && seatsOfTeam(clubId, team),
    opponent && seatsFacing(clubId, opponent),
  ].flatMap((part) => (part ? sql`(${part})` : []));
  // Unlike a join, an intersection is hashed or sorted whatever the planner knows of the tables.
  return parts.length > 0
    ? sql`select * from (${sql.join(parts, sql` intersect `)}) as hand`
    : null;
}

/** A condition on `matches`. Drafts are in their season too. */
export function inSeason(season: string): Sql {
  // `is true` keeps it a filter: hashed if the season fits in memory, or else looked up by its key.
  return sql`exists (
    select from season_matches where match_id = matches.id and season_id = ${season}
  ) is true`;
}
