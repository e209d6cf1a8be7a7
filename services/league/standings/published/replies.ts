import { z } from "zod";
import { portraitsSchema } from "../../../clubs/portraits/replies.ts";
import type { Infer } from "../../../engine/reply-schemas.ts";
import { awards } from "../../points/constants.ts";
import {
  leftOutSchema,
  matchRefSchema,
  pointsLineSchema,
  seatTotalSchema,
} from "../../points/replies.ts";
import { listOf, pointsSchema } from "../../reply-schemas.ts";
import { stageSchema } from "../../seasons/replies.ts";
import { breakdownSchema, standingsSchema } from "../replies.ts";

// What a published link opens. Fields are picked, so that a new one is private until it is listed.

export const linkShowsSchema = z.strictObject({
  matches: z.boolean().describe("Whether a row opens to its matches, and a match to its points"),
  faces: z.boolean().describe("Whether players have the faces that were uploaded"),
});
export type LinkShows = Infer<typeof linkShowsSchema>;

export const seasonLinkSchema = z.object({
  path: z
    .string()
    .nullable()
    .describe("The link, less the server's address. Null until published."),
  shows: linkShowsSchema,
});
export type SeasonLink = Infer<typeof seasonLinkSchema>;

export const publishedStandingsSchema = z.object({
  club: z.object({ name: z.string(), demo: z.boolean() }),
  stages: listOf(stageSchema.pick({ id: true, name: true, groups: true })),
  standings: standingsSchema,
  shows: linkShowsSchema,
  portraits: portraitsSchema,
});
export type PublishedStandings = Infer<typeof publishedStandingsSchema>;

export const publishedBreakdownSchema = breakdownSchema
  .pick({ who: true, points: true, appearances: true, carryOver: true, leftOut: true })
  .extend({ penalties: listOf(z.object({ points: pointsSchema, day: z.string() })) });
export type PublishedBreakdown = Infer<typeof publishedBreakdownSchema>;

const lineSchema = pointsLineSchema.pick({
  column: true,
  points: true,
  source: true,
  subject: true,
  round: true,
  target: true,
});

export const publishedMatchSchema = matchRefSchema.extend({
  leftOut: leftOutSchema.nullable(),
  seats: listOf(
    seatTotalSchema.extend({ awards: listOf(z.enum(awards)), lines: listOf(lineSchema) }),
  ),
});
export type PublishedMatch = Infer<typeof publishedMatchSchema>;
