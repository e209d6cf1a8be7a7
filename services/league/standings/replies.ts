import { z } from "zod";
import type { Infer } from "../../engine/reply-schemas.ts";
import {
  ledgerEntrySchema,
  leftOutSchema,
  matchRefSchema,
  seatTotalSchema,
} from "../points/replies.ts";
import { rankingSchema } from "../points/scheme.ts";
import { listOf, namedRefSchema, pointsSchema } from "../reply-schemas.ts";
import { lotSchema, seasonHeadSchema, stageSchema } from "../seasons/replies.ts";

const stageRefSchema = stageSchema.pick({ id: true, name: true });

const rankSchema = z.object({
  /** Shared by those whom no tie-break parts. */
  rank: z.int().nullable().describe("Null below the minimum"),
  /** All told: `carried` and `penalties` are in it. */
  points: pointsSchema,
});

const standingsRowSchema = namedRefSchema.extend({
  ...rankSchema.shape,
  /** A player's present team. */
  team: namedRefSchema.nullable(),
  group: namedRefSchema.nullable().describe("In the whole season's table, its latest"),
  /** For a team, these two count seats. */
  played: z.int(),
  won: z.int(),
  /** Rounded for show; ranks compare the exact fractions. Null with no match. */
  average: pointsSchema.nullable(),
  carried: pointsSchema,
  penalties: pointsSchema,
  mvp: z.int(),
  svp: z.int(),
  scapegoat: z.int(),
  advances: z.boolean(),
});
export type StandingsRow = Infer<typeof standingsRowSchema>;

/** The leaders' totals at the end of each day of play. */
const raceSchema = z.object({
  days: listOf(z.string()),
  runners: listOf(namedRefSchema.extend({ points: listOf(pointsSchema) })),
});
export type Race = Infer<typeof raceSchema>;

export const standingsSchema = z
  .object({
    season: seasonHeadSchema,
    /** Null for the whole season. */
    stage: stageRefSchema.nullable(),
    group: namedRefSchema.nullable(),
    ranking: rankingSchema,
    /** Those that count. */
    matches: z.int(),
    drafts: z.int(),
    until: z.string().nullable().describe("The day of the latest match that counts"),
    players: listOf(standingsRowSchema),
    teams: listOf(standingsRowSchema),
    race: z.object({ players: raceSchema, teams: raceSchema }),
    lots: listOf(
      lotSchema
        .pick({ among: true, number: true })
        .extend({ stage: stageRefSchema, withdrawn: z.boolean() }),
    ).describe("Those of the stages whose matches are in this table"),
  })
  .meta({ id: "Standings" });
export type Standings = Infer<typeof standingsSchema>;

const appearanceSchema = seatTotalSchema.extend({ match: matchRefSchema });
export type Appearance = Infer<typeof appearanceSchema>;

/** Points that were carried over from an earlier stage: for this rank there, or this part of its points. */
const carriedLineSchema = z.object({
  from: stageRefSchema,
  rank: z.int().nullable(),
  percent: z.int().nullable(),
  points: pointsSchema,
});
export type CarriedLine = Infer<typeof carriedLineSchema>;

/** All that makes up one row of the standings, the latest first. */
export const breakdownSchema = z.object({
  who: namedRefSchema,
  points: pointsSchema,
  appearances: listOf(appearanceSchema),
  penalties: listOf(ledgerEntrySchema),
  carryOver: carriedLineSchema.nullable(),
  leftOut: listOf(appearanceSchema.extend({ reason: leftOutSchema })).describe(
    "Seats in matches that do not count, with the points that they would have had",
  ),
});
export type Breakdown = Infer<typeof breakdownSchema>;

const rankChangeSchema = namedRefSchema.extend({ before: rankSchema, after: rankSchema });
export type RankChange = Infer<typeof rankChangeSchema>;

/** What another scheme would do to the whole season's standings. Only rows that change are listed. */
export const schemePreviewSchema = z.object({
  matches: z.int(),
  changedMatches: z.int(),
  /** Those with points from a results table, which no scheme changes. */
  givenMatches: z.int(),
  players: listOf(rankChangeSchema),
  teams: listOf(rankChangeSchema),
});
export type SchemePreview = Infer<typeof schemePreviewSchema>;
