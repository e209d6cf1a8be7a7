import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { changeMember, listMembers, removeMember } from "../../../clubs/members.ts";
import { clubRoleSchema, memberSchema, secretLinkSchema } from "../../../clubs/replies.ts";
import { makeResetLink } from "../../../clubs/reset-links.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { memberInPerson, memberOf, ownerInPerson } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";

const params = clubParams.extend({ member: idSchema.describe("The account's id") });

export function memberRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/members`,
    {
      config: { access: "member" },
      schema: {
        summary: "The club's members",
        description: "Only owners are told the usernames.",
        params: clubParams,
        response: { 200: z.object({ members: z.array(memberSchema) }) },
      },
    },
    async ({ access }) => {
      const members = await listMembers(db, access.club.id);
      if (access.role === "owner") return { members };
      return { members: members.map((member) => ({ ...member, username: null })) };
    },
  );

  app.patch(
    `${clubPath}/members/:member`,
    {
      config: ownerInPerson,
      schema: {
        summary: "Change a member's role, or which player they are",
        params,
        body: z.strictObject({ role: clubRoleSchema, playerId: idSchema.nullable() }).partial(),
        response: noContent,
      },
    },
    async ({ access, params, body }) => {
      await changeMember(db, { clubId: access.club.id, accountId: params.member }, body);
    },
  );

  app.delete(
    `${clubPath}/members/:member`,
    { config: ownerInPerson, schema: { summary: "Remove a member", params, response: noContent } },
    async ({ access, params }) => {
      const member = { clubId: access.club.id, accountId: params.member };
      await removeMember(db, member, { expelled: true });
    },
  );

  app.post(
    `${clubPath}/members/:member/reset-link`,
    {
      config: ownerInPerson,
      schema: {
        summary: "Make a one-time link that sets a member's password",
        description: "Refused for an account that also belongs to another club.",
        params,
        response: { 201: secretLinkSchema },
      },
    },
    async (request) => {
      const path = await makeResetLink(db, memberOf(request), request.params.member);
      return { path };
    },
  );

  app.delete(
    `${clubPath}/membership`,
    {
      config: memberInPerson,
      schema: { summary: "Leave the club", params: clubParams, response: noContent },
    },
    (request) => removeMember(db, memberOf(request)),
  );
}
