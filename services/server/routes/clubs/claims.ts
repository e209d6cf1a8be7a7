import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { approveClaim, claimPlayer, dropClaim, listClaims } from "../../../clubs/players/claims.ts";
import { noSuchClaim } from "../../../clubs/players/refusals.ts";
import { claimListSchema } from "../../../clubs/players/replies.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { accountOf, memberInPerson, memberOf, ownerInPerson } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";

const params = clubParams.extend({ member: idSchema.describe("The account's id") });
const body = z.strictObject({ playerId: idSchema });

/** A member says which player they are, and an owner agrees. */
export function claimRoutes(app: App, db: Db): void {
  app.put(
    `${clubPath}/membership/player`,
    {
      config: memberInPerson,
      schema: {
        summary: "Ask to be linked to a player",
        description: "An owner is linked at once. Anyone else waits for an owner's approval.",
        params: clubParams,
        body,
        response: noContent,
      },
    },
    (request) => claimPlayer(db, memberOf(request), request.body.playerId),
  );

  app.delete(
    `${clubPath}/membership/claim`,
    {
      config: memberInPerson,
      schema: { summary: "Withdraw one's request", params: clubParams, response: noContent },
    },
    async (request) => {
      await dropClaim(db, memberOf(request));
    },
  );

  app.get(
    `${clubPath}/claims`,
    {
      config: { access: "member" },
      schema: {
        summary: "The requests that wait: all of them for an owner, else the caller's own",
        params: clubParams,
        response: { 200: claimListSchema },
      },
    },
    async (request) => {
      const { club, role } = request.access;
      const whose = role === "owner" ? undefined : accountOf(request).id;
      return { claims: await listClaims(db, club.id, whose) };
    },
  );

  app.post(
    `${clubPath}/claims/:member/approval`,
    {
      config: ownerInPerson,
      schema: { summary: "Approve a member's request", params, body, response: noContent },
    },
    async ({ access, params, body }) => {
      await approveClaim(db, { clubId: access.club.id, accountId: params.member }, body.playerId);
    },
  );

  app.delete(
    `${clubPath}/claims/:member`,
    {
      config: ownerInPerson,
      schema: { summary: "Decline a member's request", params, response: noContent },
    },
    async ({ access, params }) => {
      const member = { clubId: access.club.id, accountId: params.member };
      if (!(await dropClaim(db, member))) throw noSuchClaim();
    },
  );
}
