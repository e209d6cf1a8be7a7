import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { type Club, type ClubRole, clubColumns } from "./club.ts";
import { onDuplicate } from "./constraints.ts";
import { mergedIdsOf, playerIn } from "./players/players.ts";
import { lastOwner, noSuchMember, playerTaken } from "./refusals.ts";
import type { Member } from "./replies.ts";

export interface MemberKey {
  readonly clubId: string;
  readonly accountId: string;
}

interface Membership {
  readonly role: ClubRole;
  readonly playerId: string | null;
  readonly mergedIds: readonly string[];
}

function isMember({ clubId, accountId }: MemberKey): RawBuilder<boolean> {
  return sql<boolean>`club_id = ${clubId} and account_id = ${accountId}`;
}

/** Locks the owners' rows, so that of two owners who step down at once, one stays. */
function hasAnotherOwner({ clubId, accountId }: MemberKey): RawBuilder<boolean> {
  return sql<boolean>`(
    select count(*) filter (where account_id <> ${accountId}) > 0
    from (
      select account_id from memberships where club_id = ${clubId} and role = 'owner'
      order by account_id for no key update
    ) as owners
  )`;
}

export function membershipOf(db: Db, member: MemberKey): Promise<Membership | undefined> {
  return db
    .selectFrom("memberships")
    .select(["role", "player_id as playerId", mergedIdsOf(sql`player_id`).as("mergedIds")])
    .where(isMember(member))
    .executeTakeFirst();
}

export function clubsOf(db: Db, accountId: string): Promise<(Club & { role: ClubRole })[]> {
  return db
    .selectFrom("clubs")
    .innerJoin("memberships", "memberships.club_id", "clubs.id")
    .select([...clubColumns, "role"])
    .where("account_id", "=", accountId)
    .orderBy("demo")
    .orderBy("memberships.created_at")
    .execute();
}

export async function listMembers(db: Db, clubId: string): Promise<Member[]> {
  const rows = await db
    .selectFrom("memberships")
    .innerJoin("accounts", "accounts.id", "memberships.account_id")
    .leftJoin("players", "players.id", "memberships.player_id")
    .select(["accounts.id", "username", "accounts.name", "role"])
    .select(["players.id as playerId", "players.name as playerName"])
    .where("memberships.club_id", "=", clubId)
    .orderBy("memberships.created_at")
    .execute();
  return rows.map(({ playerId, playerName, ...member }) => ({
    ...member,
    player: playerId && playerName ? { id: playerId, name: playerName } : null,
  }));
}

async function whyUnchanged(db: Db, member: MemberKey): Promise<Error> {
  return (await membershipOf(db, member)) ? lastOwner() : noSuchMember();
}

/**
 * An owner who steps down loses the invitations and reset links that they made, and a judge their
 * player links. An invitation by which the member rose ends too, or they could rise by it again.
 */
export async function changeMember(
  db: Db,
  member: MemberKey,
  change: Partial<Pick<Membership, "role" | "playerId">>,
): Promise<void> {
  const { role } = change;
  const playerId = change.playerId && (await playerIn(db, member.clubId, change.playerId)).id;
  const stepsDown = role !== undefined && role !== "owner";
  const wasMadeByFormerOwner = sql<boolean>`(club_id, created_by) in (
    select club_id, account_id from changed where role <> 'owner'
  )`;
  const wouldRaiseAgain = sql<boolean>`exists (
    select from changed
    where changed.club_id = invitations.club_id and account_id = any(used_by)
      and changed.role not in (invitations.role, 'owner') and invitations.role <> 'member'
  )`;
  const changed = await db
    .with("changed", (query) =>
      query
        .updateTable("memberships")
        .set((row) => ({ role: role ?? row.ref("role"), player_id: playerId }))
        .where(isMember(member))
        .where(stepsDown ? hasAnotherOwner(member) : sql.lit(true))
        .returning(["club_id", "account_id", "role"]),
    )
    .with("invited", (query) =>
      query
        .deleteFrom("invitations")
        .where(({ or }) => or([wasMadeByFormerOwner, wouldRaiseAgain])),
    )
    .with("linked", (query) => query.deleteFrom("account_links").where(wasMadeByFormerOwner))
    .selectFrom("changed")
    .select("role")
    .executeTakeFirst()
    .catch(onDuplicate(playerTaken));
  if (!changed) throw await whyUnchanged(db, member);
}

/**
 * The database ends the member's tokens, the invitations and links that they made, their own player
 * link and their screen keys. One who is `expelled` cannot come back by the invitation they used.
 */
export async function removeMember(
  db: Db,
  member: MemberKey,
  { expelled = false } = {},
): Promise<void> {
  const wasUsed = sql<boolean>`${sql.lit(expelled)} and exists (
    select from removed where removed.club_id = invitations.club_id and account_id = any(used_by)
  )`;
  const removed = await db
    .with("removed", (query) =>
      query
        .deleteFrom("memberships")
        .where(isMember(member))
        .where(hasAnotherOwner(member))
        .returning(["club_id", "account_id"]),
    )
    .with("invited", (query) => query.deleteFrom("invitations").where(wasUsed))
    .selectFrom("removed")
    .select("account_id")
    .executeTakeFirst();
  if (!removed) throw await whyUnchanged(db, member);
}
