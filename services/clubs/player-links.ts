import type { Db } from "../../db/connection.ts";
import { noSuchPlayer } from "./refusals.ts";
import { hashOf, makeSecret } from "./secrets.ts";

async function setLink(
  db: Db,
  clubId: string,
  playerId: string,
  hash: string | null,
): Promise<void> {
  await db
    .updateTable("players")
    .set({ link_hash: hash })
    .where("club_id", "=", clubId)
    .where("id", "=", playerId)
    .returning("id")
    .executeTakeFirstOrThrow(noSuchPlayer);
}

/** The key of a new link to the player's page and replays. The link before it stops working. */
export async function makePlayerKey(db: Db, clubId: string, playerId: string): Promise<string> {
  const { secret, hash } = makeSecret();
  await setLink(db, clubId, playerId, hash);
  return secret;
}

export function playerPath(slug: string, playerId: string, key: string): string {
  return `/c/${slug}/players/${playerId}?key=${key}`;
}

export function revokePlayerKey(db: Db, clubId: string, playerId: string): Promise<void> {
  return setLink(db, clubId, playerId, null);
}

export async function hasPlayerKey(db: Db, clubId: string, playerId: string): Promise<boolean> {
  const player = await db
    .selectFrom("players")
    .select("link_hash")
    .where("club_id", "=", clubId)
    .where("id", "=", playerId)
    .executeTakeFirstOrThrow(noSuchPlayer);
  return player.link_hash !== null;
}

export async function playerOfKey(db: Db, clubId: string, key: string): Promise<string | null> {
  const player = await db
    .selectFrom("players")
    .select("id")
    .where("club_id", "=", clubId)
    .where("link_hash", "=", hashOf(key))
    .executeTakeFirst();
  return player?.id ?? null;
}
