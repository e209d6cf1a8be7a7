import { z } from "zod";
import { isStorable, type Text, textLimits } from "./text.ts";
import { customId } from "./typed-name.ts";

export function wordsSchema(limit: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(limit)
    .refine(isStorable, { params: { code: "unstorable-text" } });
}

export function textSchema(limit: number): z.ZodType<Text, Text> {
  return z.union([
    z.strictObject({ text: wordsSchema(limit) }),
    z.strictObject({ textId: z.string().regex(/^[\w-]{1,64}\.\d{1,4}$/) }),
  ]);
}

/** A built-in id, or `custom:` and a name. */
export const idOrCustomSchema = z
  .string()
  .max(customId("").length + textLimits.name)
  .regex(/^([a-z-]+|custom:\S(.*\S)?)$/)
  .refine(isStorable, { params: { code: "unstorable-text" } });
