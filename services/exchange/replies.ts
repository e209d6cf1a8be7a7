import { z } from "zod";
import { type Infer, optionalText } from "../engine/reply-schemas.ts";
import { encodings } from "./file/encodings.ts";

export const encodingSchema = z.enum(encodings);

const importResultSchema = z.object({
  id: z.uuid(),
  stored: z.boolean().describe("False if the club had this match already"),
  differs: z
    .literal(true)
    .optional()
    .describe("Skipped, with details that the club's match does not have"),
  resembles: z.uuid().optional().describe("An earlier match with the same day and cards"),
});
export type ImportResult = Infer<typeof importResultSchema>;

/** What it adds comes from the file that was sent. */
export const importReplySchema = importResultSchema.extend({
  encoding: encodingSchema.optional().describe("What a file that is not Unicode was read as"),
  game: z.string(),
  title: optionalText,
  playedOn: optionalText,
  winner: optionalText.describe("As its game names it. Null if the file is unfinished"),
});
export type ImportReply = Infer<typeof importReplySchema>;
