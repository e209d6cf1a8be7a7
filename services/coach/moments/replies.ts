import { z } from "zod";
import { type Infer, namedSchema, optionalText, pageFields } from "../../engine/reply-schemas.ts";

// What the search for moments gives. The pages import only its types.

const partySchema = z.object({
  seats: z.array(z.object({ seat: z.int(), player: namedSchema.nullable() })),
  group: z.string(),
  role: optionalText,
});
export type MomentParty = Infer<typeof partySchema>;

const foundMomentSchema = z.object({
  match: z.object({
    id: z.string(),
    title: optionalText,
    playedOn: optionalText,
    board: z.string(),
    winner: z.string(),
  }),
  step: z.string(),
  n: z.int().describe("Its place among the moments of its match"),
  kind: z.string(),
  round: z.int(),
  what: optionalText,
  by: partySchema.nullable(),
  on: partySchema.nullable(),
});
export type FoundMoment = Infer<typeof foundMomentSchema>;

export const momentListSchema = z.object({
  moments: z.array(foundMomentSchema),
  ...pageFields,
  more: z.boolean().describe("Whether there are more than `total`, where counting stopped"),
  pending: z.int().describe("Matches that are yet to be read, and are left out meanwhile"),
});
export type MomentList = Infer<typeof momentListSchema>;
