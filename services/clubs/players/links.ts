import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import type { MemberKey } from "../members.ts";
import { noSuchPlayer } from "../refusals.ts";
import { hashOf, makeSecret } from "../secrets.ts";
import { isPresent, mergedIdsOf, playerIn } from "./players.ts";

/** The links of those who were merged into the player open the same page, and so end too. */
async function setLink(
  db: Db,
  clubId: string,
  playerId: string,
  link: { readonly hash: string; readonly maker: string } | null,
): Promise<void> {
  // The lock makes a demotion at the same moment wait, and then end this link too.
  const makerStays = sql`exists (
    select from memberships
    where club_id = ${clubId} and account_id = ${link?.maker} and role <> 'member' for share)`;
  const { rows } = await sql`
    update players as linked
    set link_hash = case when linked.id = players.id then ${link?.hash ?? null} end,
      link_makers = ${link ? sql`array[${link.maker}::uuid]` : sql`'{}'`}
    from players
    where ${isPresent(clubId, playerId)} and players.id in (linked.id, linked.merged_into)
      and ${link ? makerStays : sql`true`}
    returning linked.id`.execute(db);
  if (rows.length === 0) throw noSuchPlayer();
}

/**
 * The key of a new link to the player's page and replays. The link before it stops working, and the
 * database ends this one when its maker stops being a judge.
 */
export async function makePlayerKey(db: Db, maker: MemberKey, playerId: string): Promise<string> {
  const { secret, hash } = makeSecret();
  await setLink(db, maker.clubId, playerId, { hash, maker: maker.accountId });
  return secret;
}

export function playerPath(slug: string, playerId: string, key: string): string {
  return `/c/${slug}/players/${playerId}?key=${key}`;
}

export function revokePlayerKey(db: Db, clubId: string, playerId: string): Promise<void> {
  return setLink(db, clubId, playerId, null);
}

export async function hasPlayerKey(db: Db, clubId: string, playerId: string): Promise<boolean> {
  const { id } = await playerIn(db, clubId, playerId);
  const { rows } = await sql`
    select from players
    where (id = ${id} or merged_into = ${id}) and link_hash is not null`.execute(db);
  return rows.length > 0;
}

interface KeyHolder {
  readonly id: string;
  readonly mergedIds: readonly string[];
}

export function playerOfKey(db: Db, clubId: string, key: string): Promise<KeyHolder | undefined> {
  const id = sql<string>`coalesce(players.merged_into, players.id)`;
  return db
    .selectFrom("players")
    .select([id.as("id"), mergedIdsOf(id).as("mergedIds")])
    .where("club_id", "=", clubId)
    .where("link_hash", "=", hashOf(key))
    .executeTakeFirst();
}
