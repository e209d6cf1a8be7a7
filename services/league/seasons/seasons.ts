import type { Updateable } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { SeasonTables } from "../../../db/tables/seasons.ts";
import { checkCapacity } from "../../clubs/capacity.ts";
import { onDuplicate, onReferred } from "../../clubs/constraints.ts";
import type { Scheme } from "../points/scheme.ts";
import { seasonClosed, seasonInUse, seasonNameTaken } from "../refusals.ts";
import type { Regulations } from "../regulations/replies.ts";
import {
  findOrCreateSeason,
  findSeason,
  foldSeasonName,
  type NewSeason,
  type SeasonName,
} from "./by-name.ts";
import type { SeasonHead } from "./replies.ts";

/** A resend, with the same id, finds the season that it made. */
export async function createSeason(
  db: Db,
  clubId: string,
  wanted: NewSeason & { readonly id: string },
): Promise<void> {
  if (!(await findSeason(db, clubId, wanted))) await checkCapacity(db, clubId, "seasons");
  const { id } = await findOrCreateSeason(db, clubId, wanted);
  if (id !== wanted.id) throw seasonNameTaken();
}

async function change(
  db: Db,
  id: string,
  changes: Updateable<SeasonTables["seasons"]>,
): Promise<void> {
  await db
    .updateTable("seasons")
    .set(changes)
    .where("id", "=", id)
    .where("closed_at", "is", null)
    .returning("id")
    .executeTakeFirstOrThrow(() => seasonClosed());
}

export function renameSeason(
  db: Db,
  { id }: SeasonHead,
  names: Omit<SeasonName, "game">,
): Promise<void> {
  const changes = { ...names, folded_name: foldSeasonName(names) };
  return change(db, id, changes).catch(onDuplicate(seasonNameTaken));
}

export function changeScheme(db: Db, { id }: SeasonHead, scheme: Scheme): Promise<void> {
  return change(db, id, { scheme });
}

/** With a scheme, both change in the one statement. */
export function changeRegulations(
  db: Db,
  { id }: SeasonHead,
  changes: { readonly regulations: Regulations | null; readonly scheme?: Scheme },
): Promise<void> {
  return change(db, id, changes);
}

export async function deleteSeason(db: Db, { id }: SeasonHead): Promise<void> {
  await db.deleteFrom("seasons").where("id", "=", id).execute().catch(onReferred(seasonInUse));
}
