import { z } from "zod";
import { type Infer, optionalText } from "../../engine/reply-schemas.ts";
import { awards } from "../points/constants.ts";
import { listOf, namedRefSchema, pointsSchema } from "../reply-schemas.ts";
import { seasonHeadSchema } from "../seasons/replies.ts";

// What opens a player's page and a team's. Only finished matches are in any of it.

const matchSchema = z.object({
  id: z.uuid(),
  label: optionalText,
  title: optionalText,
  day: z.string(),
});

const seatResultSchema = z.object({
  role: optionalText,
  outcome: z.enum(["won", "lost", "drawn"]),
  points: pointsSchema.nullable().describe("Null in a match that counts in no season"),
  awards: listOf(z.enum(awards)),
});
export type SeatResult = Infer<typeof seatResultSchema>;

const standingSchema = z.object({
  rank: z.int().nullable().describe("In the whole season's table. Null below its minimum."),
  among: z.int().describe("How many have a rank"),
  points: pointsSchema,
  average: pointsSchema.nullable(),
});

const tallySchema = z.object({
  played: z.int().describe("For a team, seats"),
  won: z.int(),
  mvp: z.int(),
  svp: z.int(),
  scapegoat: z.int(),
});
export type Tally = Infer<typeof tallySchema>;

const titleSchema = z.object({
  season: seasonHeadSchema,
  rank: z.int().describe("From 1 to 3"),
  team: namedRefSchema.nullable().describe("Null for a player's own place"),
});
export type Title = Infer<typeof titleSchema>;

const roleRecordSchema = z.object({ role: z.string(), played: z.int(), won: z.int() });
export type RoleRecord = Infer<typeof roleRecordSchema>;

export const careerSchema = z.object({
  player: namedRefSchema.extend({ erased: z.boolean() }),
  game: z.string(),
  season: seasonHeadSchema.nullable().describe("Null where all the player's matches are counted"),
  seasons: listOf(seasonHeadSchema).describe("Those with a part for the player, the latest first"),
  team: namedRefSchema.nullable(),
  standing: standingSchema.nullable().describe("Null with no row in a season's table"),
  rating: z
    .object({ rating: z.int(), rank: z.int(), among: z.int() })
    .nullable()
    .describe("Given only where there is no season"),
  tally: tallySchema,
  titles: listOf(titleSchema).describe("Of closed seasons, the latest first"),
  form: listOf(seatResultSchema.extend({ match: matchSchema })).describe("The latest first"),
  roles: listOf(roleRecordSchema).describe("The best first"),
});
export type Career = Infer<typeof careerSchema>;

const memberSchema = z.object({
  player: namedRefSchema,
  status: z.enum(["signed", "left", "substitute"]),
  ...tallySchema.shape,
  points: pointsSchema.describe("Scored for this team"),
  share: z.number().describe("From 0 to 1: their part of all the players' totals above zero"),
});
export type TeamMember = Infer<typeof memberSchema>;

const transferSchema = z.object({
  player: namedRefSchema,
  since: z.string(),
  way: z.enum(["in", "out"]),
  other: namedRefSchema.nullable().describe("The team that they came from, or went to"),
});
export type Transfer = Infer<typeof transferSchema>;

const teamResultSchema = z.object({
  match: matchSchema,
  seats: listOf(seatResultSchema.extend({ player: namedRefSchema.nullable() })),
});
export type TeamResult = Infer<typeof teamResultSchema>;

export const teamProfileSchema = z.object({
  team: namedRefSchema,
  season: seasonHeadSchema,
  seasons: listOf(seasonHeadSchema.extend({ teamId: z.uuid() })).describe(
    "Every season of the game with a team of this name, the latest first",
  ),
  coach: namedRefSchema.nullable(),
  standing: standingSchema,
  penalties: pointsSchema.describe("The team's own, which are in its points"),
  tally: tallySchema,
  titles: listOf(titleSchema),
  members: listOf(memberSchema).describe("The most points first"),
  transfers: listOf(transferSchema).describe("The latest first"),
  matches: z.int(),
  results: listOf(teamResultSchema).describe("The latest 100, the latest first"),
});
export type TeamProfile = Infer<typeof teamProfileSchema>;
