import { z } from "zod";
import type { Text } from "./text.ts";

/** In UTF-16 code units. */
export const textLimits = { name: 40, title: 120, reason: 500, note: 2_000, speech: 10_000 };

// PostgreSQL stores neither NUL nor half of a surrogate pair.
export function isStorable(words: string): boolean {
  return !/[\0\p{Surrogate}]/u.test(words);
}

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
