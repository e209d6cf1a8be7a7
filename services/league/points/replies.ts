import { z } from "zod";
import { type Infer, optionalText, pageFields, wordingSchema } from "../../engine/reply-schemas.ts";
import { leaguePresetSchema } from "../regulations/replies.ts";
import { listOf, namedRefSchema, pointsSchema } from "../reply-schemas.ts";
import { awards, columns } from "./constants.ts";
import { schemeSchema } from "./scheme.ts";

/** Something that a scheme can put a price on. */
const scoringRuleSchema = z.object({
  id: z.string(),
  column: z.enum(columns),
  name: wordingSchema,
  /** Whether it can happen to one seat more than once in a match. */
  repeats: z.boolean().optional(),
  exclusive: z.boolean().optional().describe("If it has a price, that is all that the seat scores"),
});
export type ScoringRule = Infer<typeof scoringRuleSchema>;

const schemePresetSchema = z.object({
  id: z.string(),
  name: wordingSchema,
  about: wordingSchema,
  scheme: schemeSchema,
});
export type SchemePreset = Infer<typeof schemePresetSchema>;

export const ruleBookSchema = z.object({
  game: z.string(),
  rules: listOf(scoringRuleSchema),
  presets: listOf(schemePresetSchema),
  leagues: listOf(leaguePresetSchema).describe("Each sets boards, house rules, clocks and points"),
});
export type RuleBook = Infer<typeof ruleBookSchema>;

const authorshipSchema = z.object({
  /** Null once it has been erased. */
  reason: optionalText,
  author: z.string(),
  at: z.string(),
});

export const ledgerEntrySchema = authorshipSchema
  .extend({
    id: z.uuid(),
    kind: z.enum(["award", "foul", "adjustment", "override", "penalty", "withdrawal"]),
    match: z.object({ id: z.uuid(), name: optionalText }).nullable(),
    seat: z.int().nullable(),
    stageId: z.uuid().nullable(),
    /** At that seat, or penalised. */
    player: namedRefSchema.nullable(),
    team: namedRefSchema.nullable(),
    subject: z.enum([...awards, ...columns]).nullable(),
    points: pointsSchema.nullable(),
    withdrawal: authorshipSchema.nullable(),
  })
  .meta({ id: "LedgerEntry" });
export type LedgerEntry = Infer<typeof ledgerEntrySchema>;

export const ledgerPageSchema = z.object({ entries: listOf(ledgerEntrySchema), ...pageFields });
export type LedgerPage = Infer<typeof ledgerPageSchema>;

/** One reason for a seat's points. */
export const pointsLineSchema = z.object({
  seat: z.int(),
  column: z.enum(columns),
  points: pointsSchema,
  /** `remainder` is what a results table's total holds beyond its columns. */
  source: z.enum(["rule", "given", "remainder", "award", "foul", "adjustment", "override"]),
  subject: z.string().optional().describe("The rule, or the award"),
  name: wordingSchema.optional().describe("Of a foul from the league's list, or a stand-in's half"),
  /** The id of the replay's step. */
  step: z.string().optional(),
  round: z.int().optional(),
  target: z.int().optional(),
  /** The id of the ledger's entry. */
  entry: z.uuid().optional(),
});
export type PointsLine = Infer<typeof pointsLineSchema>;

export const seatTotalSchema = z.object({
  seat: z.int(),
  player: namedRefSchema.nullable(),
  team: namedRefSchema.nullable(),
  role: optionalText,
  won: z.boolean(),
  points: pointsSchema,
});

const seatPointsSchema = seatTotalSchema.extend({
  awards: listOf(z.enum(awards)),
  /** Whether its points came with a results table. */
  given: z.boolean(),
  standIn: z.boolean().describe("An organiser's stand-in, who earns half"),
  note: optionalText,
  lines: listOf(pointsLineSchema),
});
export type SeatPoints = Infer<typeof seatPointsSchema>;

export const pointsStatusSchema = z.enum(["running", "draft", "confirmed", "void"]);
export type PointsStatus = Infer<typeof pointsStatusSchema>;

/** Why a match counts in no table: it was never meant to, or a lot (抽局) fell on it. */
export const leftOutSchema = z.enum(["unscored", "annulled"]);
export type LeftOut = Infer<typeof leftOutSchema>;

export const matchRefSchema = z.object({
  id: z.uuid(),
  stageId: z.uuid(),
  label: optionalText,
  title: optionalText,
  day: z.string(),
});
export type MatchRef = Infer<typeof matchRefSchema>;

const placedMatchSchema = matchRefSchema.extend({
  groupId: z.uuid().nullable(),
  status: pointsStatusSchema,
  leftOut: leftOutSchema.nullable(),
  unscored: z.boolean().describe("Whether it is marked so itself, and not only by its stage"),
});
export type PlacedMatch = Infer<typeof placedMatchSchema>;

export const placedMatchesSchema = z.object({ matches: listOf(placedMatchSchema), ...pageFields });
export type PlacedMatches = Infer<typeof placedMatchesSchema>;

const matchPointsSchema = placedMatchSchema.extend({
  seasonId: z.uuid(),
  confirmation: z.object({ by: optionalText, at: z.string() }).nullable(),
  changed: z.boolean().describe("Whether it has been changed since its season was closed"),
  /** None until the match is over. */
  seats: listOf(seatPointsSchema),
  entries: listOf(ledgerEntrySchema),
});
export type MatchPoints = Infer<typeof matchPointsSchema>;

export const matchPointsReplySchema = z.object({
  game: z.string(),
  /** Null for a match in no season. */
  placed: matchPointsSchema.nullable(),
});
export type MatchPointsReply = Infer<typeof matchPointsReplySchema>;
