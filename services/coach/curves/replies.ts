import { z } from "zod";
import { type Infer, wordingSchema } from "../../engine/reply-schemas.ts";

const period = { round: z.int(), part: z.enum(["start", "night", "day", "round"]) };
const chance = z
  .object({ rate: z.number(), low: z.number(), high: z.number() })
  .describe("The share of playouts won, with its 95% interval");
const pointSchema = z.object({
  ...period,
  from: z.int().describe("The place among the match's steps of the stretch's first, from 0"),
  to: z.int().describe("How many steps had been played at its end"),
  playouts: z.int().describe("0 for the last point, which is the result"),
  chances: z.record(z.string(), chance).nullable().describe("By side"),
});
export type CurvePoint = Infer<typeof pointSchema>;

/** The side that gained most between a point and the one before it. */
const swingSchema = z.object({
  point: z.int(),
  side: z.string(),
  before: z.number(),
  after: z.number(),
});
export type Swing = Infer<typeof swingSchema>;

const slip = z.object({
  ...period,
  step: z.int(),
  deed: z.enum(["ballot", "poison", "shot", "peach"]),
  seats: z.int().array().readonly(),
  target: z.int(),
  plain: z.boolean().describe("They could be certain that it went against their own side"),
});

export const curveReplySchema = z.object({
  none: wordingSchema.nullable().describe("Why the match has no curve, if it has none"),
  playouts: z.int().describe("How many every point has had"),
  planned: z.int().describe("How many it will have had in the end"),
  done: z.boolean().describe("Until then, ask again"),
  sides: z.string().array().readonly(),
  points: pointSchema.array().readonly(),
  swings: swingSchema.array().readonly().describe("Up to three, the largest first"),
  slips: slip.array().readonly().nullable().describe("Null until they have been looked for"),
  calibration: wordingSchema.nullable().describe("How well such curves have foretold winners"),
  caveats: wordingSchema.array().readonly(),
});
export type CurveReply = Infer<typeof curveReplySchema>;
