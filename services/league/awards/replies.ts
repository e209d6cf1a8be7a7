import { z } from "zod";
import { awards } from "../../engine/awards/appraisal.ts";
import { bars } from "../../engine/awards/bars.ts";
import { type Infer, optionalText, wordingSchema } from "../../engine/reply-schemas.ts";
import { seatTotalSchema } from "../points/replies.ts";
import { listOf, namedRefSchema, pointsSchema } from "../reply-schemas.ts";

export function eachAward<Value extends z.ZodType>(
  value: Value,
): { mvp: Value; svp: Value; scapegoat: Value } {
  return { mvp: value, svp: value, scapegoat: value };
}

const meritSchema = z.object({
  seat: z.int(),
  worth: z.number(),
  reason: wordingSchema,
  /** The id of the replay's step. */
  step: z.string().optional(),
  round: z.int().optional(),
});

const awardSeatSchema = seatTotalSchema.extend({
  side: optionalText,
  points: pointsSchema.nullable().describe("Null outside a season"),
  awards: listOf(z.enum(awards)).describe("Those that it holds"),
  awardPoints: z.object(eachAward(pointsSchema)).describe("What each would add to its points"),
  fouls: pointsSchema.describe("What fouls took from its points: zero or less"),
  bar: z.enum(bars).nullable().describe("Why it can be neither MVP nor SVP"),
});
export type AwardSeat = Infer<typeof awardSeatSchema>;

const awardStateSchema = z.object({
  choice: z
    .object({ seat: z.int().nullable() })
    .nullable()
    .describe("A judge's, while it holds. A null seat leaves the award vacant."),
  proposal: z.object({
    seats: listOf(z.int()).describe("Several are a tie for the judge to decide"),
    tieBreak: wordingSchema.nullable(),
  }),
});

const awardsPlaceSchema = z.object({
  season: namedRefSchema.extend({ competition: optionalText, closed: z.boolean() }),
  stage: optionalText,
  label: optionalText,
  leftOut: z.enum(["unscored", "annulled"]).nullable(),
});

const awardSheetSchema = z.object({
  basis: z.string().describe("Changes with the steps, the winners and the barred seats"),
  decision: z.uuid().nullable().describe("The id of the latest decision"),
  status: z
    .enum(["draft", "confirmed", "outdated"])
    .describe("`outdated` if the basis has changed since the decision"),
  day: z.string(),
  place: awardsPlaceSchema.nullable(),
  measure: wordingSchema.nullable().describe("What merits are counted in. Null for points."),
  merits: listOf(meritSchema),
  seats: listOf(awardSeatSchema),
  awards: z.object(eachAward(awardStateSchema)),
});
export type AwardSheet = Infer<typeof awardSheetSchema>;

export const matchAwardsSchema = z.object({
  sheet: awardSheetSchema.nullable().describe("Null until the match is over, and for a void one"),
});
export type MatchAwards = Infer<typeof matchAwardsSchema>;
