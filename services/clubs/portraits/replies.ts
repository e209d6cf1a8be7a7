import { z } from "zod";
import type { Infer } from "../../engine/reply-schemas.ts";
import { teamColourNames } from "./constants.ts";

/** How players and teams are drawn. A picture's id is its place under `/api/pictures/`. */
export const portraitsSchema = z.object({
  faces: z.record(z.string(), z.string()).describe("The picture of each player who has one"),
  teams: z.record(
    z.string(),
    z.object({ colour: z.enum(teamColourNames), crest: z.string().nullable() }),
  ),
  seats: z
    .record(z.string(), z.string())
    .optional()
    .describe("For a match: the team of each seat that has one"),
});
export type Portraits = Infer<typeof portraitsSchema>;
