import { z } from "zod";
import { type Infer, optionalText, pageFields } from "../../engine/reply-schemas.ts";
import { person, updating } from "../replies.ts";

const rating = z.object({
  rating: z.int().describe("In points, of which a newcomer has 1500"),
  low: z.int().describe("With `high`, a 95% interval"),
  high: z.int(),
  matches: z.int().describe("The rated matches that it comes from"),
});
export type Rating = Infer<typeof rating>;

const rankedPlayer = rating.extend({ ...person.shape, rank: z.int() });
export const ratingListSchema = z.object({
  players: rankedPlayer.array().describe("The highest first"),
  ...pageFields,
  updating,
});
export type RatingList = Infer<typeof ratingListSchema>;

/** Its `rank` is among the `rated` players who have a rating on this side. */
const sideRating = rating.extend({ side: z.string(), rank: z.int(), rated: z.int() });
export type SideRating = Infer<typeof sideRating>;

/** A rating as one match left it. */
const ratingPoint = rating.extend({
  match: z.uuid(),
  playedOn: optionalText,
  won: z.boolean(),
  change: z.int(),
});
export type RatingPoint = Infer<typeof ratingPoint>;

export const playerRatingsSchema = z.object({
  ratings: sideRating.array().describe("Over all sides, then on each that they have played"),
  history: ratingPoint.array().describe("The rating on `side` after each match, the latest first"),
  page: z.int(),
  pageSize: z.int(),
  updating,
});
export type PlayerRatings = Infer<typeof playerRatingsSchema>;
