import { randomUUID } from "node:crypto";
import type { Db } from "../../db/connection.ts";
import { rejection } from "../errors/rejection.ts";
import { ownerOf } from "./choose-club.ts";
import { accountColumns } from "./club.ts";
import { noSuchToken } from "./refusals.ts";
import type { Account, ApiToken } from "./replies.ts";
import { hashOf, makeSecret } from "./secrets.ts";

export const tokenLimit = 50;

const tooManyTokens = rejection(
  "conflict",
  "too-many-tokens",
  `A member can hold up to ${tokenLimit} tokens. Revoke one first.`,
  `每位成员最多持有 ${tokenLimit} 个令牌，请先撤销一个。`,
);

/** A club's tokens, or only one member's. */
export interface TokenScope {
  readonly clubId: string;
  readonly accountId?: string;
}

async function storeToken(
  db: Db,
  { clubId, accountId }: Required<TokenScope>,
  name: string,
): Promise<{ id: string; token: string }> {
  const id = randomUUID();
  const { secret, hash } = makeSecret("fupan_");
  await db
    .insertInto("api_tokens")
    .values({ id, hash, club_id: clubId, account_id: accountId, name })
    .execute();
  return { id, token: secret };
}

/** A token acts for one member in one club, with whatever role that member has at the time. */
export async function makeToken(
  db: Db,
  member: Required<TokenScope>,
  name: string,
): Promise<{ id: string; token: string }> {
  const held = await listTokens(db, member);
  if (held.length >= tokenLimit) throw tooManyTokens();
  return storeToken(db, member, name);
}

/** For the command line, where a script may ask for a new one on every run. */
export async function makeOwnerToken(db: Db, clubId: string): Promise<string> {
  const owner = await ownerOf(db, clubId);
  return (await storeToken(db, { clubId, accountId: owner.id }, "fupan token")).token;
}

export async function holderOfToken(
  db: Db,
  token: string,
): Promise<{ account: Account; clubId: string } | undefined> {
  const row = await db
    .selectFrom("api_tokens")
    .innerJoin("accounts", "accounts.id", "api_tokens.account_id")
    .select([...accountColumns, "club_id"])
    .where("hash", "=", hashOf(token))
    .executeTakeFirst();
  if (!row) return undefined;
  const { club_id, ...account } = row;
  return { account, clubId: club_id };
}

export async function listTokens(db: Db, { clubId, accountId }: TokenScope): Promise<ApiToken[]> {
  let query = db
    .selectFrom("api_tokens as token")
    .innerJoin("accounts", "accounts.id", "token.account_id")
    .select(["token.id", "token.name", "accounts.name as accountName", "token.created_at"])
    .where("club_id", "=", clubId)
    .orderBy("token.created_at", "desc");
  if (accountId) query = query.where("account_id", "=", accountId);
  const rows = await query.execute();
  return rows.map(({ created_at, ...token }) => ({
    ...token,
    createdAt: created_at.toISOString(),
  }));
}

export async function revokeToken(db: Db, scope: TokenScope, id: string): Promise<void> {
  let query = db.deleteFrom("api_tokens").where("club_id", "=", scope.clubId).where("id", "=", id);
  if (scope.accountId) query = query.where("account_id", "=", scope.accountId);
  await query.returning("id").executeTakeFirstOrThrow(() => noSuchToken());
}
