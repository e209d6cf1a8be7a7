import { z } from "zod";
import { type Infer, optionalText } from "../../engine/reply-schemas.ts";
import { schemeSchema } from "../points/scheme.ts";
import { regulationsSchema } from "../regulations/replies.ts";
import { listOf, namedRefSchema } from "../reply-schemas.ts";

export const entrantKindSchema = z.enum(["team", "player"]);
export type EntrantKind = Infer<typeof entrantKindSchema>;

const entrantSchema = namedRefSchema.extend({
  kind: entrantKindSchema,
  groupId: z.uuid().nullable(),
});
export type Entrant = Infer<typeof entrantSchema>;

export const stageSchema = z.object({
  id: z.uuid(),
  /** Null for a first stage that nobody named. */
  name: optionalText,
  groups: listOf(namedRefSchema),
  carries: z.boolean(),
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
