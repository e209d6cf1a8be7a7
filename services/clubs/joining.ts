import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { accountRow, type NewAccount } from "./accounts.ts";
import { checkCapacity } from "./capacity.ts";
import { type Club, type ClubRole, isAtLeast } from "./club.ts";
import { onDuplicate } from "./constraints.ts";
import { isOpen } from "./invitations.ts";
import { membershipOf } from "./members.ts";
import { deadLink, usernameTaken } from "./refusals.ts";
import type { Account } from "./replies.ts";
import { hashOf } from "./secrets.ts";

export async function previewInvitation(
  db: Db,
  secret: string,
): Promise<{ club: Pick<Club, "id" | "slug" | "name">; role: ClubRole }> {
  const { role, ...club } = await db
    .selectFrom("invitations")
    .innerJoin("clubs", "clubs.id", "invitations.club_id")
    .select(["clubs.id", "slug", "name", "role"])
    .where("hash", "=", hashOf(secret))
    .where(isOpen)
    .executeTakeFirstOrThrow(() => deadLink());
  return { club, role };
}

/** The row is locked and judged again, so that of two who race for the last use, one gets it. */
function takeOneUse(secret: string, accountId: string): RawBuilder<unknown> {
  return sql`update invitations set uses = uses + 1, used_by = used_by || ${accountId}::uuid
    where hash = ${hashOf(secret)} and ${isOpen}
    returning club_id, role`;
}

/** Joins, or rises to the invitation's role. One who has that role already uses nothing up. */
export async function join(db: Db, secret: string, accountId: string): Promise<void> {
  const { club, role } = await previewInvitation(db, secret);
  const membership = await membershipOf(db, { clubId: club.id, accountId });
  if (isAtLeast(membership?.role ?? null, role)) return;
  if (!membership) await checkCapacity(db, club.id, "memberships");
  const { rows } = await sql`
    with used as (${takeOneUse(secret, accountId)}), joined as (
      insert into memberships (club_id, account_id, role)
      select club_id, ${accountId}::uuid, role from used
      on conflict (club_id, account_id) do update set role = excluded.role
        where memberships.role = 'member' or excluded.role = 'owner'
    )
    select role from used`.execute(db);
  if (rows.length === 0) throw deadLink();
}

/** An invitation is the only way to a new account, apart from the first owner's link. */
export async function signUpAndJoin(db: Db, secret: string, details: NewAccount): Promise<Account> {
  const { club } = await previewInvitation(db, secret);
  await checkCapacity(db, club.id, "memberships");
  const { username, name, passwordHash } = await accountRow(details);
  const id = randomUUID();
  const { rows } = await sql<Account>`
    with used as (${takeOneUse(secret, id)}), account as (
      insert into accounts (id, username, name, password_hash)
      select ${id}::uuid, ${username}, ${name}, ${passwordHash} from used
      returning id, username, name
    ), joined as (
      insert into memberships (club_id, account_id, role)
      select club_id, account.id, role from used, account
    )
    select * from account`
    .execute(db)
    .catch(onDuplicate(usernameTaken));
  if (!rows[0]) throw deadLink();
  return rows[0];
}
