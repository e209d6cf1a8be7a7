import { z } from "zod";
import type { Infer } from "../../engine/reply-schemas.ts";
import { rateSchema, updating } from "../replies.ts";

const finding = z.object({
  measure: z.string().describe("One of the game's `overall`"),
  rate: rateSchema,
  verdict: z.enum(["better", "worse", "even", "too-few"]).describe("`even`: luck could explain it"),
  /** Null for `too-few`. */
  expected: z.number().nullable().describe("The others' rate with the same roles"),
  p: z.number().nullable().describe("Of this comparison alone"),
});
export type PlayerFinding = Infer<typeof finding>;

export const findingsSchema = z.object({
  findings: finding.array().describe("Every measure that was looked at, the surest first"),
  leastMatches: z.int(),
  updating,
});
export type Findings = Infer<typeof findingsSchema>;
