import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { type ClubGame, inClubGame } from "../../projections/projection.ts";
import type { NamedRef } from "../reply-schemas.ts";
import { named } from "../sql.ts";

/** Adds the team of each player's latest signing: in this season, or else in the newest open one. */
export async function withTeams<Player extends NamedRef>(
  db: Db,
  clubGame: ClubGame,
  season: string | undefined,
  players: readonly Player[],
): Promise<(Player & { team: NamedRef | null })[]> {
  const { rows } = await sql<{ id: string; team: NamedRef | null }>`
    select distinct on (player_id) player_id as id, ${named("teams", sql`team_id`)} as team
    from seasons join signings on season_id = seasons.id
    where ${inClubGame(clubGame)} and ${season ? sql`seasons.id = ${season}` : sql`closed_at is null`}
      and player_id = any(${players.map(({ id }) => id)}::uuid[])
    order by player_id, seasons.created_at desc, since desc nulls last, signings.created_at desc
  `.execute(db);
  const teams = new Map(rows.map(({ id, team }) => [id, team]));
  return players.map((player) => ({ ...player, team: teams.get(player.id) ?? null }));
}
