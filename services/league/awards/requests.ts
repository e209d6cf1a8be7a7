import { z } from "zod";
import { type Infer, idSchema } from "../../engine/reply-schemas.ts";
import { textLimits } from "../../engine/text.ts";
import { wordsSchema } from "../../engine/text-schema.ts";
import { eachAward } from "./replies.ts";

export const decisionSchema = z.strictObject({
  id: idSchema.describe("Made by the sender: a resend is stored once"),
  basis: z.string().max(400).describe("That of the sheet which the judge saw"),
  replaces: idSchema.nullable().describe("That sheet's `decision`"),
  awards: z.strictObject(eachAward(z.int().min(1).max(99).nullable())),
  reason: wordsSchema(textLimits.reason).describe("For the season's ledger"),
});
export type AwardsDecision = Infer<typeof decisionSchema>;
