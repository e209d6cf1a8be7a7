import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../../db/connection.ts";
import { rejection } from "../errors/rejection.ts";
import type { ClubRole } from "./club.ts";
import type { MemberKey } from "./members.ts";
import { noSuchInvitation } from "./refusals.ts";
import type { Invitation, SecretLink } from "./replies.ts";
import { daysFromNow, makeSecret } from "./secrets.ts";

export const invitationLimits = { uses: 500, days: 30, open: 100 };

const tooManyInvitations = rejection(
  "conflict",
  "too-many-invitations",
  `A club can have up to ${invitationLimits.open} open invitations. Revoke one first.`,
  `一个俱乐部最多同时有 ${invitationLimits.open} 个有效邀请，请先撤销一个。`,
);

/** An invitation is good while it has uses and time left, and its maker is still an owner. */
export const isOpen = sql<boolean>`invitations.uses < invitations.max_uses
  and invitations.expires_at > now()
  and (invitations.club_id, invitations.created_by)
    in (select club_id, account_id from memberships where role = 'owner')`;

export async function listInvitations(db: Db, clubId: string): Promise<Invitation[]> {
  const rows = await db
    .selectFrom("invitations")
    .select(["id", "role", "uses", "max_uses as maxUses", "expires_at"])
    .where("club_id", "=", clubId)
    .where(isOpen)
    .orderBy("expires_at", "desc")
    .execute();
  return rows.map(({ expires_at, ...row }) => ({ ...row, expiresAt: expires_at.toISOString() }));
}

export async function invite(
  db: Db,
  { clubId, accountId }: MemberKey,
  { role, maxUses, days }: { role: ClubRole; maxUses: number; days: number },
): Promise<Invitation & SecretLink> {
  const open = await listInvitations(db, clubId);
  if (open.length >= invitationLimits.open) throw tooManyInvitations();
  const id = randomUUID();
  const { secret, hash } = makeSecret();
  const expiry = daysFromNow(days);
  await db
    .with("spent", (query) =>
      query
        .deleteFrom("invitations")
        .where("club_id", "=", clubId)
        .where(sql<boolean>`not (${isOpen})`),
    )
    .insertInto("invitations")
    .values({
      id,
      hash,
      club_id: clubId,
      created_by: accountId,
      role,
      max_uses: maxUses,
      expires_at: expiry,
    })
    .execute();
  return { id, role, uses: 0, maxUses, expiresAt: expiry.toISOString(), path: `/join#${secret}` };
}

export async function revokeInvitation(db: Db, clubId: string, id: string): Promise<void> {
  await db
    .deleteFrom("invitations")
    .where("club_id", "=", clubId)
    .where("id", "=", id)
    .returning("id")
    .executeTakeFirstOrThrow(() => noSuchInvitation());
}
