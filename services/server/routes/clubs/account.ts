import { z } from "zod";
import type { Db } from "../../../../db/connection.ts";
import { authenticate, changePassword, renameAccount } from "../../../clubs/accounts.ts";
import { clubsOf } from "../../../clubs/members.ts";
import { nameSchema } from "../../../clubs/names.ts";
import { newPasswordSchema, passwordLength } from "../../../clubs/passwords.ts";
import { accountSchema, meSchema } from "../../../clubs/replies.ts";
import { accountOf } from "../../access.ts";
import { type App, noContent } from "../../api.ts";
import { signIn, signOut } from "../../caller.ts";
import { limitGuesses } from "../../rate-limits.ts";

const typedPassword = z.string().max(passwordLength.max);

export function accountRoutes(app: App, db: Db): void {
  const guess = limitGuesses(app);

  app.get(
    "/api/me",
    {
      config: { access: "anyone" },
      schema: {
        summary: "The caller's account and clubs",
        description: "A token sees only its own club.",
        response: { 200: meSchema },
      },
    },
    async ({ caller }) => {
      const clubs = caller.account ? await clubsOf(db, caller.account.id) : [];
      return {
        account: caller.account,
        clubs: clubs.filter((club) => caller.by !== "token" || club.id === caller.clubId),
      };
    },
  );

  app.patch(
    "/api/me",
    {
      config: { access: "signed-in" },
      schema: {
        summary: "Change the name that others see",
        body: z.strictObject({ name: nameSchema }),
        response: { 200: accountSchema },
      },
    },
    (request) => renameAccount(db, accountOf(request).id, request.body.name),
  );

  app.put(
    "/api/me/password",
    {
      config: { access: "signed-in" },
      schema: {
        summary: "Change the password, and sign other devices out",
        body: z.strictObject({ current: typedPassword, password: newPasswordSchema }),
        response: noContent,
      },
    },
    async (request, reply) => {
      const account = accountOf(request);
      await guess(reply, account.username ?? "", () => changePassword(db, account, request.body));
      await signIn(db, reply, account);
    },
  );

  app.post(
    "/api/session",
    {
      config: { access: "anyone" },
      schema: {
        summary: "Sign in",
        body: z.strictObject({ username: z.string().max(200), password: typedPassword }),
        response: { 200: accountSchema },
      },
    },
    async ({ body }, reply) => {
      const account = await guess(reply, body.username, () => authenticate(db, body));
      await signIn(db, reply, account);
      return account;
    },
  );

  app.delete(
    "/api/session",
    { config: { access: "anyone" }, schema: { summary: "Sign out", response: noContent } },
    (_request, reply) => signOut(db, reply),
  );
}
