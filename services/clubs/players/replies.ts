import { z } from "zod";
import { type Infer, optionalText } from "../../engine/reply-schemas.ts";
import { playerSchema } from "../replies.ts";

export const foundPlayerSchema = playerSchema.extend({
  alias: z.string().optional().describe("The other name that was found, if not their own"),
  pinyin: z
    .enum(["whole", "part"])
    .optional()
    .describe("How much of the name the search spells, if it was found by its pinyin"),
});
export type FoundPlayer = Infer<typeof foundPlayerSchema>;

export const playerProfileSchema = playerSchema.extend({
  erased: z.boolean(),
  claimed: z.boolean().describe("Whether a member is linked to this player"),
  aliases: z.array(playerSchema).readonly(),
  /** Those who were merged into this player. */
  merged: z
    .array(playerSchema.extend({ direct: z.boolean().describe("Whether it can be undone now") }))
    .readonly(),
});
export type PlayerProfile = Infer<typeof playerProfileSchema>;

const season = z.string();
const team = optionalText;

/** All is the absorbed player's, unless it says both. */
export const mergePreviewSchema = z.object({
  matches: z.number(),
  penalties: z.number(),
  member: optionalText.describe("The name of the absorbed player's member"),
  /** It will open the survivor's page. */
  link: z.boolean().describe("Whether the absorbed player has a player link"),
  rosters: z
    .array(z.object({ season, team, otherTeam: z.string() }))
    .readonly()
    .describe("The absorbed player is in `otherTeam`, and the survivor will be in `team`"),
  /** Matches of either that count for `team`, where the joined roster says `rosterTeam`. */
  teamMatches: z
    .array(z.object({ season, matches: z.number(), team, rosterTeam: team }))
    .readonly()
    .describe("They stay with `team`. With none, or with `movePoints`, they go to `rosterTeam`."),
  stages: z
    .array(z.object({ season, stage: optionalText }))
    .readonly()
    .describe("Both are entered in these. The survivor's entry stands."),
  days: z.array(z.string()).readonly().describe("Both are checked in on these dates"),
});
export type MergePreview = Infer<typeof mergePreviewSchema>;

/** The member's id is the account's. */
const playerClaimSchema = z.object({ member: playerSchema, player: playerSchema });
export type PlayerClaim = Infer<typeof playerClaimSchema>;

/** The oldest first. */
export const claimListSchema = z.object({ claims: z.array(playerClaimSchema) });
export type ClaimList = Infer<typeof claimListSchema>;
