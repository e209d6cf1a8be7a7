import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { onDuplicate } from "../duplicate.ts";
import { foldName } from "../names.ts";
import { findOrCreateTeams } from "./by-name.ts";
import { onReferred } from "./constraints.ts";
import { teamIn } from "./parts.ts";
import { nameTaken, teamInUse, tooMany } from "./refusals.ts";
import { type Season, seasonLimits } from "./replies.ts";
import { isOpen } from "./rows.ts";

/** The id of the team of this name, which is made if there is none. */
export async function addTeam(db: Db, season: Season, name: string): Promise<string> {
  if (season.teams.length >= seasonLimits.teams) throw tooMany(seasonLimits.teams);
  return (await findOrCreateTeams(db, season.id, [name])).get(name) ?? "";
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
    .executeTakeFirstOrThrow(teamInUse)
    .catch(onReferred(teamInUse));
}
