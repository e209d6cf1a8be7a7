import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { rosterTeam } from "./roster-team.ts";

/** The team that each seat of a season's match plays for. */
export async function teamsAtSeats(db: Db, matchId: string): Promise<Record<string, string>> {
  const { rows } = await sql<{ seat: number; team: string | null }>`
    select seat, coalesce(team_id, ${rosterTeam(sql`match_seats.player_id`)}) as team
    from match_seats left join season_seats using (match_id, seat)
    join matches on matches.id = match_seats.match_id
    join season_matches as placed on placed.match_id = matches.id
    where matches.id = ${matchId}`.execute(db);
  return Object.fromEntries(rows.flatMap(({ seat, team }) => (team ? [[seat, team]] : [])));
}
