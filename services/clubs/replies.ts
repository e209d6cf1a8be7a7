import { z } from "zod";
import { type Infer, optionalText } from "../engine/reply-schemas.ts";
import { clubRoles, visibilities } from "./club.ts";

export const clubRoleSchema = z.enum(clubRoles);
export const visibilitySchema = z.enum(visibilities);

export const accountSchema = z.object({
  id: z.uuid(),
  /** Null until the first owner's link has claimed the account. */
  username: optionalText,
  name: z.string(),
});
export type Account = Infer<typeof accountSchema>;

export const playerSchema = z.object({ id: z.uuid(), name: z.string() });
export type Player = Infer<typeof playerSchema>;

export const clubNameSchema = z.object({ slug: z.string(), name: z.string() });

export const clubSummarySchema = clubNameSchema.extend({
  visibility: visibilitySchema,
  demo: z.boolean().describe("Whether its matches are simulated"),
});
export type ClubSummary = Infer<typeof clubSummarySchema>;

/** A club, and what the caller is to it. */
export const clubViewSchema = clubSummarySchema.extend({
  role: clubRoleSchema.nullable(),
  playerId: z.uuid().nullable().describe("The player that the account is linked to"),
  keyPlayerId: z.uuid().nullable().describe("The player whose link the caller holds"),
  games: z.array(z.string()).describe("The games in which it has a match or a season"),
});
export type ClubView = Infer<typeof clubViewSchema>;

export const meSchema = z.object({
  account: accountSchema.nullable(),
  clubs: z.array(clubSummarySchema.extend({ role: clubRoleSchema })),
});
export type Me = Infer<typeof meSchema>;

/** The id is the account's. */
export const memberSchema = accountSchema.extend({
  role: clubRoleSchema,
  player: playerSchema.nullable(),
});
export type Member = Infer<typeof memberSchema>;

export const invitationSchema = z.object({
  id: z.uuid(),
  role: clubRoleSchema,
  uses: z.int(),
  maxUses: z.int(),
  expiresAt: z.iso.datetime(),
});
export type Invitation = Infer<typeof invitationSchema>;

export const invitationPreviewSchema = z.object({ club: clubNameSchema, role: clubRoleSchema });
export type InvitationPreview = Infer<typeof invitationPreviewSchema>;

export const apiTokenSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  accountName: z.string(),
  createdAt: z.iso.datetime(),
});
export type ApiToken = Infer<typeof apiTokenSchema>;

/** A link with a secret in it, of which only the hash is kept. */
export const secretLinkSchema = z.object({
  path: z.string().describe("The link, less the server's address. It is given only this once."),
});
export type SecretLink = Infer<typeof secretLinkSchema>;
