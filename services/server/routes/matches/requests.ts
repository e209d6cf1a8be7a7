import { z } from "zod";
import { mostEvents } from "../../../engine/history/capacity.ts";
import { matchKinds, type Submission } from "../../../engine/history/events.ts";
import { commandIdSchema, playedOnSchema } from "../../../engine/history/schema.ts";
import { idSchema, typedSchema } from "../../../engine/reply-schemas.ts";
import type { Games } from "../../../games/server-game.ts";
import { commandSchemasOf } from "../../../matches/command-schemas.ts";
import { pageSizes } from "../../../matches/list.ts";
import type { NewMatch } from "../../../matches/replies.ts";
import { leagueFilters } from "../../../statistics/schema.ts";
import { clubParams, clubPath } from "../../api.ts";

export const matchesPath = `${clubPath}/matches`;
export const matchPath = `${matchesPath}/:match`;
const submissionsAtOnce = 1_000;

const count = (least: number, most: number): z.ZodCoercedNumber =>
  z.coerce.number().int().min(least).max(most);

export const matchParams = clubParams.extend({ match: idSchema });
export const afterSchema = count(0, mostEvents).default(0);

export const gameQuery = z.object({
  game: z
    .string()
    .regex(/^[a-z-]{1,40}$/)
    .optional()
    .describe("Only matches of the game with this id"),
});

export const matchFilter = gameQuery.extend({
  search: z
    .string()
    .max(120)
    .optional()
    .describe("Part of a title, of a player's name or of a board's"),
  from: playedOnSchema.optional(),
  to: playedOnSchema.optional(),
  board: z.string().max(2_000).optional(),
  player: idSchema.optional(),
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

export const listQuery = matchFilter.extend({
  page: count(1, 1_000_000).optional(),
  pageSize: count(1, pageSizes.most).optional(),
});

/** Which game's schema a command must meet depends on the match, so the route applies it. */
export function requestSchemas(games: Games): {
  submission: z.ZodType<Submission>;
  newMatch: z.ZodType<NewMatch>;
} {
  const anyOf = games
    .flatMap((playable) => Object.values(commandSchemasOf(playable)))
    .map((schema) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }))
    .map(({ $schema, ...documented }) => documented);
  const submission = z.strictObject({
    id: commandIdSchema.describe("Made by the sender. A resend with the same id is applied once."),
    prompt: z.string().max(64).optional().describe("Refuse this if the match has moved on since"),
    command: typedSchema.meta({ anyOf }),
  });
  const newMatch = z.strictObject({
    id: idSchema.describe("Made by the sender. A resend with the same id opens nothing new."),
    game: z.enum(games.map(({ game }) => game.id)),
    submissions: z.array(submission).min(1).max(submissionsAtOnce),
  });
  return { submission, newMatch };
}
