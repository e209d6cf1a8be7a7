import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { accountColumns } from "./club.ts";
import { clubsOf, type MemberKey } from "./members.ts";
import { hashPassword } from "./passwords.ts";
import { deadLink, noSuchMember, ownAccount, sharedAccount } from "./refusals.ts";
import type { Account } from "./replies.ts";
import { daysFromNow, hashOf, makeSecret } from "./secrets.ts";

export const resetLinkDays = 1;

/** A new link replaces the account's earlier ones from the same source. */
async function storeLink(db: Db, accountId: string, owner: MemberKey | null): Promise<string> {
  const { secret, hash } = makeSecret();
  const clubId = owner?.clubId ?? null;
  await db
    .with("earlier", (query) =>
      query
        .deleteFrom("account_links")
        .where("account_id", "=", accountId)
        .where("club_id", "is not distinct from", clubId),
    )
    .insertInto("account_links")
    .values({
      hash,
      account_id: accountId,
      club_id: clubId,
      created_by: owner?.accountId ?? null,
      expires_at: daysFromNow(resetLinkDays),
    })
    .execute();
  return `/reset#${secret}`;
}

/** For any account: whoever can run the command line holds the database anyway. */
export function makeRecoveryLink(db: Db, accountId: string): Promise<string> {
  return storeLink(db, accountId, null);
}

/** An owner could use the link themselves, so it must open nothing that is not theirs already. */
export async function makeResetLink(db: Db, owner: MemberKey, accountId: string): Promise<string> {
  if (accountId === owner.accountId) throw ownAccount();
  const clubs = await clubsOf(db, accountId);
  if (!clubs.some((club) => club.id === owner.clubId)) throw noSuchMember();
  if (clubs.length > 1) throw sharedAccount();
  return storeLink(db, accountId, owner);
}

/** An owner's link is judged again when it is used: the member may have joined a club since. */
function isLive(secret: string): RawBuilder<boolean> {
  return sql<boolean>`link.hash = ${hashOf(secret)}
    and link.account_id is not null
    and link.expires_at > now()
    and (link.club_id is null or (
      array(select club_id from memberships where account_id = link.account_id)
        = array[link.club_id]
      and (link.club_id, link.created_by)
        in (select club_id, account_id from memberships where role = 'owner')
    ))`;
}

export function previewResetLink(db: Db, secret: string): Promise<Account> {
  return db
    .selectFrom("account_links as link")
    .innerJoin("accounts", "accounts.id", "link.account_id")
    .select(accountColumns)
    .where(isLive(secret))
    .executeTakeFirstOrThrow(() => deadLink());
}

/** Sets the password, signs every device out and ends the account's other links. */
export async function redeemResetLink(db: Db, secret: string, password: string): Promise<Account> {
  await previewResetLink(db, secret);
  const passwordHash = await hashPassword(password);
  const { rows } = await sql<Account>`
    with used as (
      delete from account_links
      where account_id = (select account_id from account_links as link where ${isLive(secret)})
      returning account_id, hash
    ), account as (
      update accounts set password_hash = ${passwordHash}
      where id = (select account_id from used where hash = ${hashOf(secret)})
      returning id, username, name
    ), ended as (
      delete from sessions where account_id in (select id from account)
    )
    select * from account`.execute(db);
  if (!rows[0]) throw deadLink();
  return rows[0];
}
