import type { z } from "zod";

/** A reply's type is the one in replies.ts, with which the schema's own must agree. */
export function replying<Reply>(schema: z.ZodType<Reply>): z.ZodType<Reply, Reply> {
  return schema as z.ZodType<Reply, Reply>;
}
