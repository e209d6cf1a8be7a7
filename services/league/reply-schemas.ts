import { z } from "zod";
import type { Infer } from "../engine/reply-schemas.ts";

// What the league's replies are made of.

export function listOf<Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item).readonly();
}

export const pointsSchema = z.number().describe("To three decimal places");

/** A player, a team or a group. */
export const namedRefSchema = z.object({ id: z.uuid(), name: z.string() });
export type NamedRef = Infer<typeof namedRefSchema>;
