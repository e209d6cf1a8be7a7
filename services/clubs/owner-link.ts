import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { accountRow, findAccount, type NewAccount } from "./accounts.ts";
import { firstOwnerId } from "./choose-club.ts";
import type { Club } from "./club.ts";
import { clubsOwnedBy } from "./clubs.ts";
import { onDuplicate } from "./constraints.ts";
import { deadLink, slugTaken, usernameTaken } from "./refusals.ts";
import type { Account } from "./replies.ts";
import { daysFromNow, hashOf, makeSecret } from "./secrets.ts";

export const ownerLinkDays = 7;

/** The secret is in the fragment, which browsers never send, so no proxy can log it. */
function claimPath(secret: string): string {
  return `/claim#${secret}`;
}

async function isClaimed(db: Db): Promise<boolean> {
  const owner = await db
    .selectFrom("accounts")
    .select("username")
    .where("id", "=", firstOwnerId)
    .executeTakeFirst();
  return Boolean(owner?.username);
}

/**
 * The path of a one-time link that makes the first owner's account, or claims the one that an
 * import made. Null once that has been done.
 */
export async function makeOwnerLink(db: Db): Promise<string | null> {
  if (await isClaimed(db)) return null;
  const { secret, hash } = makeSecret();
  await db
    .insertInto("account_links")
    .values({ hash, expires_at: daysFromNow(ownerLinkDays) })
    .execute();
  return claimPath(secret);
}

function isOwnerLink(secret: string): RawBuilder<boolean> {
  return sql<boolean>`hash = ${hashOf(secret)} and account_id is null and expires_at > now()`;
}

/** The club that waits for its owner, or null if the link is to make one. */
export async function previewOwnerLink(db: Db, secret: string): Promise<Club | null> {
  const link = await db
    .selectFrom("account_links")
    .select("hash")
    .where(isOwnerLink(secret))
    .executeTakeFirst();
  if (!link || (await isClaimed(db))) throw deadLink();
  return (await clubsOwnedBy(db, firstOwnerId)).find((club) => !club.demo) ?? null;
}

/** Makes the owner's account and first club, or names those that an import made. */
export async function redeemOwnerLink(
  db: Db,
  secret: string,
  details: { account: NewAccount; club: Pick<Club, "slug" | "name"> },
): Promise<Account> {
  const clubId = (await previewOwnerLink(db, secret))?.id ?? randomUUID();
  const { username, name, passwordHash } = await accountRow(details.account);
  if (await findAccount(db, username)) throw usernameTaken();
  const { rows } = await sql<Account>`
    with link as (
      delete from account_links where ${isOwnerLink(secret)} returning hash
    ), owner as (
      insert into accounts (id, username, name, password_hash)
      select ${firstOwnerId}::uuid, ${username}, ${name}, ${passwordHash} from link
      on conflict (id) do update
        set username = excluded.username, name = excluded.name,
          password_hash = excluded.password_hash
        where accounts.username is null
      returning id, username, name
    ), club as (
      insert into clubs (id, slug, name)
      select ${clubId}::uuid, ${details.club.slug}, ${details.club.name} from owner
      on conflict (id) do update set slug = excluded.slug, name = excluded.name
      returning id
    ), membership as (
      insert into memberships (club_id, account_id, role)
      select club.id, owner.id, 'owner' from club, owner
      on conflict do nothing
    )
    select * from owner`
    .execute(db)
    .catch(onDuplicate(() => slugTaken("club.slug")));
  if (!rows[0]) throw deadLink();
  return rows[0];
}
