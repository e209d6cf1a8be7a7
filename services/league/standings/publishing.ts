import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { deadLink } from "../../clubs/refusals.ts";
import { makeSecret } from "../../clubs/secrets.ts";
import type { SeasonHead } from "../seasons/replies.ts";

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
    .executeTakeFirstOrThrow(() => deadLink());
}
