import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { TeamColour } from "../../clubs/portraits/constants.ts";
import { asBytes, replacing } from "../../clubs/portraits/faces.ts";
import { noSuchTeam } from "../refusals.ts";

// A crest and a colour are no part of the results, so they can be changed in a closed season too.

/** Null for a team without one. Refuses another club's team as it does an unknown one. */
export async function coachOf(db: Db, clubId: string, teamId: string): Promise<string | null> {
  const team = await db
    .selectFrom("teams")
    .innerJoin("seasons", "seasons.id", "teams.season_id")
    .select("coach_id")
    .where("club_id", "=", clubId)
    .where("teams.id", "=", teamId)
    .executeTakeFirstOrThrow(() => noSuchTeam());
  return team.coach_id;
}

export async function setColour(db: Db, teamId: string, colour: TeamColour): Promise<void> {
  await db.updateTable("teams").set({ colour }).where("id", "=", teamId).execute();
}

export async function setCrest(db: Db, teamId: string, webp: Buffer): Promise<void> {
  const { rows } = await sql`
    insert into pictures (id, club_id, team_id, webp)
    select ${randomUUID()}::uuid, club_id, teams.id, ${asBytes(webp)}
    from teams join seasons on seasons.id = season_id where teams.id = ${teamId}
    for key share of teams
    on conflict (team_id) ${replacing}
    returning id`.execute(db);
  if (rows.length === 0) throw noSuchTeam();
}

export async function removeCrest(db: Db, teamId: string): Promise<void> {
  await db.deleteFrom("pictures").where("team_id", "=", teamId).execute();
}
