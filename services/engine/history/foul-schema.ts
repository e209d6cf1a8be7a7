import { z } from "zod";
import { textLimits } from "../text.ts";
import { textSchema, wordsSchema } from "../text-schema.ts";
import { mostFoulCost } from "./fouls.ts";

export const foulNameSchema = z.strictObject({
  zh: wordsSchema(textLimits.name),
  en: wordsSchema(textLimits.name),
});

export const foulCostSchema = z.number().min(-mostFoulCost).max(0).multipleOf(0.001);

/** What a command and a sheet both say of a foul. */
export const chargeFields = {
  seat: z.int().min(1).max(99),
  name: foulNameSchema.nullable().describe("From the league's list, or null"),
  points: foulCostSchema,
  ifLost: foulCostSchema.optional().describe("What it costs instead, if the seat loses"),
  dq: z.literal(true).optional().describe("The seat scores as disqualified"),
  reason: textSchema(textLimits.reason).optional(),
};
