import { z } from "zod";
import { type Infer, optionalText, wordingSchema } from "../../engine/reply-schemas.ts";
import { encodingSchema } from "../replies.ts";

const names = z.array(z.string());

/** A fault, a doubt or a disagreement, with the cell that it is about. */
const remarkSchema = z.object({
  row: z.int(),
  /** Its letter. Null if the table has no column for the thing. */
  column: optionalText,
  where: wordingSchema,
  code: z.string(),
  message: wordingSchema,
});
export type Remark = Infer<typeof remarkSchema>;

const reportedMatchSchema = z.object({
  fate: z
    .enum(["refused", "stored", "scored", "skipped"])
    .describe("`scored`: the club had it, and the table's points are added"),
  /** Null for a match that is refused, or in a preview, new. */
  id: optionalText,
  row: z.int(),
  label: optionalText,
  playedOn: optionalText,
  game: optionalText,
  winner: optionalText,
  remarks: z.array(remarkSchema),
  /** `offered` until it is asked for. */
  update: z
    .enum(["offered", "applied"])
    .nullable()
    .describe("Set where `update` changes the match"),
});
export type ReportedMatch = Infer<typeof reportedMatchSchema>;
export type ImportFate = ReportedMatch["fate"];

const reportedSeasonSchema = z.object({
  /** Null in a preview, for one that will be made. */
  id: optionalText,
  competition: optionalText,
  name: z.string(),
  isNew: z.boolean(),
  matches: z.int(),
  newTeams: names,
});
export type ReportedSeason = Infer<typeof reportedSeasonSchema>;

/** What an import did, or what it would do. */
export const spreadsheetReportSchema = z.object({
  matches: z.array(reportedMatchSchema),
  seasons: z.array(reportedSeasonSchema),
  /** Such rows go to the season that the caller names. */
  seasonless: z.boolean().describe("Some rows name no season"),
  newPlayers: names,
  knownPlayers: z.int(),
  /** Kept by name, as custom roles. */
  unknownRoles: names,
  ignoredHeads: names,
  encoding: encodingSchema.nullable().describe("What a file that is not Unicode was read as"),
});
export type SpreadsheetReport = Infer<typeof spreadsheetReportSchema>;
