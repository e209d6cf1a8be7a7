import { z } from "zod";
import { matchKinds } from "../engine/history/events.ts";
import { playedOnSchema } from "../engine/history/schema.ts";
import { type Infer, idSchema } from "../engine/reply-schemas.ts";

export const pageSizes = { usual: 20, most: 100 };

const id = idSchema.optional();
const upTo = (most: number): z.ZodCoercedNumber => z.coerce.number().int().min(1).max(most);

/** The statistics have them too. */
export const leagueFilters = {
  season: id.describe("A season's id. Its drafts are included."),
  team: id.describe("A team's id. It stands for the teams of that name in every season."),
  opponent: id.describe("A team's or a player's id: only seats that were on another side"),
};

export const gameQuery = z.object({
  game: z
    .string()
    .regex(/^[a-z-]{1,40}$/)
    .optional()
    .describe("Only matches of the game with this id"),
});

/** Which matches are listed, or exported. */
export const matchFilterSchema = gameQuery.extend({
  search: z
    .string()
    .max(120)
    .optional()
    .describe("Part of a title, of a player's name or of a board's"),
  from: playedOnSchema.optional(),
  to: playedOnSchema.optional(),
  board: z.string().max(2_000).optional(),
  player: id,
  ...leagueFilters,
  kind: z
    .enum([...matchKinds, "bots"])
    .optional()
    .describe("`bots`: any that a bot played in"),
  status: z
    .enum(["running", "over", "stopped"])
    .optional()
    .describe("`stopped`: broken off, or voided before its end"),
  winner: z.string().max(120).optional(),
});
export type MatchFilter = Infer<typeof matchFilterSchema>;

export const matchQuerySchema = matchFilterSchema.extend({
  page: upTo(1_000_000).optional(),
  pageSize: upTo(pageSizes.most).optional(),
});
export type MatchQuery = Infer<typeof matchQuerySchema>;

/** Whose seats are meant. */
export type SeatFilter = Pick<MatchFilter, "player" | "team" | "opponent">;
