import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { apiTokenSchema } from "../../../clubs/replies.ts";
import { listTokens, makeToken, revokeToken, type TokenScope } from "../../../clubs/tokens.ts";
import { idSchema } from "../../../engine/reply-schemas.ts";
import { memberInPerson, memberOf } from "../../access.ts";
import { type App, clubParams, clubPath, noContent } from "../../api.ts";

/** An owner sees and revokes everyone's tokens, and any other member their own. */
function scopeOf(request: FastifyRequest): TokenScope {
  const { club, role } = request.access;
  return role === "owner" ? { clubId: club.id } : memberOf(request);
}

export function tokenRoutes(app: App, db: Db): void {
  app.get(
    `${clubPath}/tokens`,
    {
      config: { access: "member" },
      schema: {
        summary: "The caller's API tokens, or for an owner everyone's",
        params: clubParams,
        response: { 200: z.object({ tokens: z.array(apiTokenSchema) }) },
      },
    },
    async (request) => ({ tokens: await listTokens(db, scopeOf(request)) }),
  );

  app.post(
    `${clubPath}/tokens`,
    {
      config: memberInPerson,
      schema: {
        summary: "Make an API token that acts for the caller in this club",
        params: clubParams,
        body: z.strictObject({ name: nameSchema }),
        response: {
          201: z.object({ id: z.uuid(), token: z.string().describe("Given only this once") }),
        },
      },
    },
    (request) => makeToken(db, memberOf(request), request.body.name),
  );

  app.delete(
    `${clubPath}/tokens/:token`,
    {
      config: { access: "member" },
      schema: {
        summary: "Revoke an API token",
        params: clubParams.extend({ token: idSchema.describe("The token's id, not its secret") }),
        response: noContent,
      },
    },
    (request) => revokeToken(db, scopeOf(request), request.params.token),
  );
}
