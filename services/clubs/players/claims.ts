import { sql } from "kysely";
import type { Db } from "../../../db/connection.ts";
import { onDuplicate } from "../constraints.ts";
import { type MemberKey, membershipOf } from "../members.ts";
import { noSuchPlayer, playerAlreadySet, playerTaken } from "../refusals.ts";
import { profileOf } from "./profile.ts";
import { noSuchClaim } from "./refusals.ts";
import type { PlayerClaim } from "./replies.ts";

/**
 * Asks to be linked to a player, in place of any earlier request. An owner needs nobody's approval.
 * A link is then for good: a seated judge who could change it could take over and read the roles.
 */
export async function claimPlayer(db: Db, member: MemberKey, playerId: string): Promise<void> {
  const { clubId, accountId } = member;
  const player = await profileOf(db, clubId, playerId);
  const membership = await membershipOf(db, member);
  if (player.erased) throw noSuchPlayer();
  if (membership?.playerId === player.id) return;
  if (membership?.playerId) throw playerAlreadySet();
  if (player.claimed) throw playerTaken();
  await db
    .insertInto("player_claims")
    .values({ club_id: clubId, account_id: accountId, player_id: player.id })
    .onConflict((conflict) => {
      return conflict.columns(["club_id", "account_id"]).doUpdateSet({ player_id: player.id });
    })
    .execute();
  if (membership?.role === "owner") await approveClaim(db, member, player.id);
}

/** The club's, or one member's. A request that a link has overtaken is left out. */
export async function listClaims(
  db: Db,
  clubId: string,
  accountId?: string,
): Promise<PlayerClaim[]> {
  const { rows } = await sql<PlayerClaim>`
    select json_build_object('id', accounts.id, 'name', accounts.name) as member,
      json_build_object('id', players.id, 'name', players.name) as player
    from player_claims as claim
    join memberships using (club_id, account_id)
    join accounts on accounts.id = account_id
    join players on players.id = claim.player_id
    where claim.club_id = ${clubId} and memberships.player_id is null
      and ${accountId ? sql`account_id = ${accountId}` : sql`true`}
    order by claim.created_at`.execute(db);
  return rows;
}

/** Names the player, so that a request changed meanwhile is not approved unseen. Rival ones lapse. */
export async function approveClaim(db: Db, member: MemberKey, playerId: string): Promise<void> {
  const { clubId, accountId } = member;
  await sql`
    with linked as (
      update memberships set player_id = claim.player_id
      from player_claims as claim
      where (claim.club_id, claim.account_id) = (memberships.club_id, memberships.account_id)
        and claim.club_id = ${clubId} and claim.account_id = ${accountId}
        and claim.player_id = ${playerId} and memberships.player_id is null
      returning claim.player_id
    )
    delete from player_claims where player_id in (select player_id from linked)`
    .execute(db)
    .catch(onDuplicate(playerTaken));
  if ((await membershipOf(db, member))?.playerId !== playerId) throw noSuchClaim();
}

/** For the member who withdraws it, and the owner who declines it. False if there was none. */
export async function dropClaim(db: Db, { clubId, accountId }: MemberKey): Promise<boolean> {
  const dropped = await db
    .deleteFrom("player_claims")
    .where("club_id", "=", clubId)
    .where("account_id", "=", accountId)
    .returning("player_id")
    .execute();
  return dropped.length > 0;
}
