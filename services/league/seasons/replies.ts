import { z } from "zod";
import { type Infer, optionalText } from "../../engine/reply-schemas.ts";
import { seasonLimits } from "../limits.ts";
import { amountSchema, schemeSchema } from "../points/scheme.ts";
import { regulationsSchema } from "../regulations/replies.ts";
import { listOf, namedRefSchema } from "../reply-schemas.ts";

export const entrantKindSchema = z.enum(["team", "player"]);
export type EntrantKind = Infer<typeof entrantKindSchema>;

const entrantSchema = namedRefSchema.extend({
  kind: entrantKindSchema,
  groupId: z.uuid().nullable(),
});
export type Entrant = Infer<typeof entrantSchema>;

/** 带入积分. Those who share a rank each get that rank's points. */
export const carryOverSchema = z.discriminatedUnion("by", [
  z.strictObject({
    by: z.literal("rank"),
    points: z
      .array(amountSchema)
      .min(1)
      .max(seasonLimits.carriedRanks)
      .readonly()
      .describe("For the first, the second and so on. Later ranks get none."),
  }),
  z.strictObject({ by: z.literal("share"), percent: z.int().min(1).max(100) }),
]);
export type CarryOver = Infer<typeof carryOverSchema>;

const actSchema = z.object({ by: z.string(), at: z.string() });

/** 抽局: the stage's match of this number, among its first so many, is annulled. */
export const lotSchema = z.object({
  id: z.uuid(),
  among: z.int(),
  number: z.int(),
  byHand: z.boolean().describe("Whether it was entered from a physical draw"),
  matchId: z.uuid().nullable().describe("Null until that match has been played"),
  drawn: actSchema,
  withdrawal: actSchema.nullable(),
});
export type Lot = Infer<typeof lotSchema>;

export const stageSchema = z.object({
  id: z.uuid(),
  /** Null for a first stage that nobody named. */
  name: optionalText,
  groups: listOf(namedRefSchema),
  carries: z.boolean(),
  carryOver: carryOverSchema.nullable().describe("Never together with `carries`"),
  unscored: z.boolean().describe("Whether its matches count in no table"),
  lots: listOf(lotSchema).describe("The earliest first. All but one at most are withdrawn."),
  advancing: z.int().nullable(),
  entrants: listOf(entrantSchema),
});
export type Stage = Infer<typeof stageSchema>;

const teamSchema = namedRefSchema.extend({
  coach: namedRefSchema.nullable(),
  /** Those whose latest signing is with this team. */
  players: listOf(namedRefSchema),
});
export type Team = Infer<typeof teamSchema>;

const signingSchema = z.object({
  id: z.uuid(),
  player: namedRefSchema,
  teamId: z.uuid().nullable(),
  /** Null for the start of the season. */
  since: optionalText,
});
export type Signing = Infer<typeof signingSchema>;

export const seasonHeadSchema = namedRefSchema.extend({
  game: z.string(),
  competition: optionalText,
  closed: z.boolean(),
});
export type SeasonHead = Infer<typeof seasonHeadSchema>;

export const seasonSchema = seasonHeadSchema
  .extend({
    scheme: schemeSchema,
    unpriced: z.boolean().describe("Whether it pays for a win alone, as an import leaves it"),
    regulations: regulationsSchema.nullable().describe("With null, it follows the club's"),
    stages: listOf(stageSchema),
    /** Where a new match goes. */
    currentStageId: z.uuid().describe("The last that has a match or an entrant, or else the first"),
    teams: listOf(teamSchema),
    /** The earliest first. */
    signings: listOf(signingSchema),
  })
  .meta({ id: "Season" });
export type Season = Infer<typeof seasonSchema>;

export const listedSeasonSchema = seasonHeadSchema.extend({
  matches: z.int(),
  drafts: z.int(),
  from: optionalText,
  to: optionalText,
});
export type ListedSeason = Infer<typeof listedSeasonSchema>;
