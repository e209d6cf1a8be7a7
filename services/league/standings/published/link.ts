import { sql } from "kysely";
import type { Db } from "../../../../db/connection.ts";
import { makeSecret } from "../../../clubs/secrets.ts";
import type { SeasonHead } from "../../seasons/replies.ts";
import type { LinkShows, SeasonLink } from "./replies.ts";

export async function linkOf(db: Db, { id }: SeasonHead): Promise<SeasonLink> {
  const { key, ...shows } = await db
    .selectFrom("seasons")
    .select(["share_key as key", "shares_matches as matches", "shares_faces as faces"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return { path: key && `/standings?key=${key}`, shows };
}

/** A season that is published already keeps its link. */
export async function publish(db: Db, { id }: SeasonHead): Promise<void> {
  const share_key = sql<string>`coalesce(share_key, ${makeSecret().secret})`;
  await db.updateTable("seasons").set({ share_key }).where("id", "=", id).execute();
}

export async function setLinkShows(db: Db, { id }: SeasonHead, shows: LinkShows): Promise<void> {
  const changes = { shares_matches: shows.matches, shares_faces: shows.faces };
  await db.updateTable("seasons").set(changes).where("id", "=", id).execute();
}

export async function unpublish(db: Db, { id }: SeasonHead): Promise<void> {
  await db.updateTable("seasons").set({ share_key: null }).where("id", "=", id).execute();
}
