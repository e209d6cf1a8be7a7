import { z } from "zod";
import { clubRoles, visibilities } from "../../../clubs/club.ts";
import { nameSchema, usernameSchema } from "../../../clubs/names.ts";
import { newPasswordSchema } from "../../../clubs/passwords.ts";

export const roleSchema = z.enum(clubRoles);
export const visibilitySchema = z.enum(visibilities);

export const accountSchema = z.object({
  id: z.uuid(),
  username: z.string().nullable(),
  name: z.string(),
});

export const newAccountSchema = z.strictObject({
  username: usernameSchema,
  password: newPasswordSchema,
  name: nameSchema.optional().describe("As others see it. The username, if left out."),
});

export const clubNameSchema = z.object({ slug: z.string(), name: z.string() });

export const clubSchema = clubNameSchema.extend({
  visibility: visibilitySchema,
  demo: z.boolean().describe("Whether its matches are simulated"),
});

export const playerSchema = z.object({ id: z.uuid(), name: z.string() });

export const secretLinkSchema = z.object({
  path: z.string().describe("The link, less the server's address. It is given only this once."),
});
