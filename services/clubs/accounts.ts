import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { accountColumns } from "./club.ts";
import { foldName } from "./names.ts";
import { hashPassword, isPassword } from "./passwords.ts";
import { wrongCredentials, wrongPassword } from "./refusals.ts";
import type { Account } from "./replies.ts";

interface Credentials {
  readonly username: string;
  readonly password: string;
}

export interface NewAccount extends Credentials {
  /** As others see it. The username, if it is left out. */
  readonly name?: string;
}

interface AccountRow {
  readonly username: string;
  readonly name: string;
  readonly passwordHash: string;
}

export async function accountRow({ username, password, name }: NewAccount): Promise<AccountRow> {
  return {
    username: foldName(username),
    name: name ?? username.trim(),
    passwordHash: await hashPassword(password),
  };
}

export function findAccount(db: Db, username: string): Promise<Account | undefined> {
  return db
    .selectFrom("accounts")
    .select(accountColumns)
    .where("username", "=", foldName(username))
    .executeTakeFirst();
}

async function hasPassword(db: Db, account: Account | undefined, given: string): Promise<boolean> {
  const row = await db
    .selectFrom("accounts")
    .select("password_hash")
    .where(sql<boolean>`id = ${account?.id ?? null}`)
    .executeTakeFirst();
  return isPassword(given, row?.password_hash ?? null);
}

/** An unknown username and a wrong password get the same answer, after the same work. */
export async function authenticate(db: Db, { username, password }: Credentials): Promise<Account> {
  const account = await findAccount(db, username);
  if (!(await hasPassword(db, account, password)) || !account) throw wrongCredentials();
  return account;
}

/** Signs every device out, and ends any reset link. */
export async function changePassword(
  db: Db,
  account: Account,
  { current, password }: { current: string; password: string },
): Promise<void> {
  if (!(await hasPassword(db, account, current))) throw wrongPassword();
  await db
    .with("ended", (query) => query.deleteFrom("sessions").where("account_id", "=", account.id))
    .with("links", (query) =>
      query.deleteFrom("account_links").where("account_id", "=", account.id),
    )
    .updateTable("accounts")
    .set({ password_hash: await hashPassword(password) })
    .where("id", "=", account.id)
    .execute();
}

export function renameAccount(db: Db, id: string, name: string): Promise<Account> {
  return db
    .updateTable("accounts")
    .set({ name })
    .where("id", "=", id)
    .returning(accountColumns)
    .executeTakeFirstOrThrow();
}
