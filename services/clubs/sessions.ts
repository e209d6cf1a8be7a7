import type { Db } from "../../db/connection.ts";
import { accountColumns } from "./club.ts";
import type { Account } from "./replies.ts";
import { daysFromNow, hashOf, makeSecret } from "./secrets.ts";

export const sessionDays = 30;
/** Of one account. Signing in once more ends the one that was used longest ago. */
export const sessionLimit = 100;

export async function startSession(db: Db, accountId: string): Promise<string> {
  const { secret, hash } = makeSecret();
  const surplus = db
    .selectFrom("sessions")
    .select("hash")
    .where("account_id", "=", accountId)
    .orderBy("expires_at", "desc")
    .offset(sessionLimit - 1);
  await db
    .with("ended", (query) =>
      query
        .deleteFrom("sessions")
        .where((where) => where("expires_at", "<", new Date()).or("hash", "in", surplus)),
    )
    .insertInto("sessions")
    .values({ hash, account_id: accountId, expires_at: daysFromNow(sessionDays) })
    .execute();
  return secret;
}

/**
 * The session's account. Use renews a session, once a day, so that it never runs out on a judge
 * in the middle of a match.
 */
export async function resumeSession(
  db: Db,
  secret: string,
): Promise<{ account: Account; renewed: boolean } | undefined> {
  const hash = hashOf(secret);
  const session = await db
    .selectFrom("sessions")
    .innerJoin("accounts", "accounts.id", "sessions.account_id")
    .select([...accountColumns, "expires_at"])
    .where("hash", "=", hash)
    .where("expires_at", ">", new Date())
    .executeTakeFirst();
  if (!session) return undefined;
  const { expires_at, ...account } = session;
  const renewed = expires_at < daysFromNow(sessionDays - 1);
  if (renewed) {
    await db
      .updateTable("sessions")
      .set({ expires_at: daysFromNow(sessionDays) })
      .where("hash", "=", hash)
      .execute();
  }
  return { account, renewed };
}

export async function endSession(db: Db, secret: string): Promise<void> {
  await db.deleteFrom("sessions").where("hash", "=", hashOf(secret)).execute();
}
