import { sql, type Updateable } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { SeasonTables } from "../../../db/tables/seasons.ts";
import { checkCapacity } from "../../clubs/capacity.ts";
import { onDuplicate } from "../../clubs/constraints.ts";
import { deadLink } from "../../clubs/refusals.ts";
import { makeSecret } from "../../clubs/secrets.ts";
import { seasonClosed, seasonInUse, seasonNameTaken } from "../refusals.ts";
import { findOrCreateSeason, findSeason, foldSeasonName, type SeasonName } from "./by-name.ts";
import { onReferred } from "./constraints.ts";
import type { Scheme, SeasonHead } from "./replies.ts";

/** A resend, with the same id, finds the season that it made. */
export async function createSeason(
  db: Db,
  clubId: string,
  wanted: SeasonName & { readonly id: string; readonly scheme: Scheme },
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
    .executeTakeFirstOrThrow(seasonClosed);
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

export async function deleteSeason(db: Db, { id }: SeasonHead): Promise<void> {
  await db.deleteFrom("seasons").where("id", "=", id).execute().catch(onReferred(seasonInUse));
}

export async function shareKeyOf(db: Db, { id }: SeasonHead): Promise<string | null> {
  const query = db.selectFrom("seasons").select("share_key").where("id", "=", id);
  return (await query.executeTakeFirstOrThrow()).share_key;
}

/** A season that is published already keeps its link. */
export async function publish(db: Db, { id }: SeasonHead): Promise<void> {
  const share_key = sql<string>`coalesce(share_key, ${makeSecret().secret})`;
  await db.updateTable("seasons").set({ share_key }).where("id", "=", id).execute();
}

export async function unpublish(db: Db, { id }: SeasonHead): Promise<void> {
  await db.updateTable("seasons").set({ share_key: null }).where("id", "=", id).execute();
}

export function seasonOfKey(
  db: Db,
  key: string,
): Promise<{ seasonId: string; clubId: string; name: string; demo: boolean }> {
  return db
    .selectFrom("seasons")
    .innerJoin("clubs", "clubs.id", "seasons.club_id")
    .select(["seasons.id as seasonId", "clubs.id as clubId", "clubs.name", "demo"])
    .where("share_key", "=", key)
    .executeTakeFirstOrThrow(deadLink);
}
