import type { Db } from "../../db/connection.ts";
import { firstOwnerId } from "./choose-club.ts";
import { daysFromNow, makeSecret } from "./secrets.ts";

export const ownerLinkDays = 7;

/** The secret is in the fragment, which browsers never send, so no proxy can log it. */
export function claimPath(secret: string): string {
  return `/claim#${secret}`;
}

export async function isClaimed(db: Db): Promise<boolean> {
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
