import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import {
  invitationLimits,
  invite,
  listInvitations,
  revokeInvitation,
} from "../../../clubs/invitations.ts";
import { clubRoleSchema, invitationSchema, secretLinkSchema } from "../../../clubs/replies.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { memberOf, ownerInPerson } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";

export function invitationRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/invitations`,
    {
      config: { access: "owner" },
      schema: {
        summary: "The invitations that can still be used",
        params: clubParams,
        response: { 200: z.object({ invitations: z.array(invitationSchema) }) },
      },
    },
    async ({ access }) => ({ invitations: await listInvitations(db, access.club.id) }),
  );

  app.post(
    `${clubPath}/invitations`,
    {
      config: ownerInPerson,
      schema: {
        summary: "Make an invitation link",
        params: clubParams,
        body: z.strictObject({
          role: clubRoleSchema,
          maxUses: z.int().min(1).max(invitationLimits.uses).default(1),
          days: z.int().min(1).max(invitationLimits.days).default(7),
        }),
        response: { 201: invitationSchema.extend(secretLinkSchema.shape) },
      },
    },
    (request) => invite(db, memberOf(request), request.body),
  );

  app.delete(
    `${clubPath}/invitations/:invitation`,
    {
      config: { access: "owner" },
      schema: {
        summary: "Revoke an invitation",
        params: clubParams.extend({ invitation: idSchema }),
        response: noContent,
      },
    },
    ({ access, params }) => revokeInvitation(db, access.club.id, params.invitation),
  );
}
