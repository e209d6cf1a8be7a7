import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { join, previewInvitation, signUpAndJoin } from "../../../clubs/joining.ts";
import { nameSchema, slugSchema, usernameSchema } from "../../../clubs/names.ts";
import { previewOwnerLink, redeemOwnerLink } from "../../../clubs/owner-link.ts";
import { newPasswordSchema } from "../../../clubs/passwords.ts";
import { accountNeeded } from "../../../clubs/refusals.ts";
import { accountSchema, clubNameSchema, invitationPreviewSchema } from "../../../clubs/replies.ts";
import { previewResetLink, redeemResetLink } from "../../../clubs/reset-links.ts";
import { type App, noContent } from "../../api.ts";
import { signIn } from "../../caller.ts";

// Even a preview is a POST, which keeps the secret out of addresses and so out of logs.
const link = z.strictObject({ secret: z.string().max(200).describe("What follows the link's #") });
const newAccountSchema = z.strictObject({
  username: usernameSchema,
  password: newPasswordSchema,
  name: nameSchema.optional().describe("As others see it. The username, if left out."),
});
const config = { access: "anyone" } as const;

/** Where the holder of a link with a secret looks at it and uses it. */
export function linkRoutes(app: App, db: Db): void {
  app.post(
    "/api/links/owner/preview",
    {
      config,
      schema: {
        summary: "The club, if any, that waits behind the first owner's link",
        body: link,
        response: { 200: z.object({ club: clubNameSchema.nullable() }) },
      },
    },
    async ({ body }) => ({ club: await previewOwnerLink(db, body.secret) }),
  );

  app.post(
    "/api/links/owner",
    {
      config,
      schema: {
        summary: "Make or claim the first owner's account and club, and sign in",
        body: link.extend({
          account: newAccountSchema,
          club: z.strictObject({ slug: slugSchema, name: nameSchema }),
        }),
        response: noContent,
      },
    },
    async ({ body }, reply) => signIn(db, reply, await redeemOwnerLink(db, body.secret, body)),
  );

  app.post(
    "/api/links/invitation/preview",
    {
      config,
      schema: {
        summary: "The club and role that an invitation offers",
        body: link,
        response: { 200: invitationPreviewSchema },
      },
    },
    ({ body }) => previewInvitation(db, body.secret),
  );

  app.post(
    "/api/links/invitation",
    {
      config: { ...config, sessionOnly: true },
      schema: {
        summary: "Accept an invitation, as the signed-in account or as a new one",
        body: link.extend({ account: newAccountSchema.optional() }),
        response: noContent,
      },
    },
    async ({ body, caller }, reply) => {
      if (body.account) await signIn(db, reply, await signUpAndJoin(db, body.secret, body.account));
      else if (caller.account) await join(db, body.secret, caller.account.id);
      else throw accountNeeded();
    },
  );

  app.post(
    "/api/links/reset/preview",
    {
      config,
      schema: {
        summary: "The account whose password a reset link sets",
        body: link,
        response: { 200: accountSchema },
      },
    },
    ({ body }) => previewResetLink(db, body.secret),
  );

  app.post(
    "/api/links/reset",
    {
      config,
      schema: {
        summary: "Set a new password, sign other devices out, and sign in",
        body: link.extend({ password: newPasswordSchema }),
        response: noContent,
      },
    },
    async ({ body }, reply) => {
      await signIn(db, reply, await redeemResetLink(db, body.secret, body.password));
    },
  );
}
