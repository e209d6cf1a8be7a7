import { z } from "zod";
import { tableName } from "../engine/figure-words.ts";
import type { StatisticsDefinition } from "./definition.ts";
import type { FigureTable } from "./figure-table.ts";
import { countings } from "./games.ts";
import { countedKind } from "./queries.ts";
import type * as Reply from "./replies.ts";

const estimate = z
  .object({ rate: z.number(), low: z.number(), high: z.number() })
  .nullable()
  .describe("From 0 to 1 but for an average, with a 95% interval whose trials are matches");
const average = z.literal(true).optional().describe("`count` is an amount, over `of` seats");
export const rate = z
  .object({ figure: z.string(), count: z.int(), of: z.int(), matches: z.int(), average, estimate })
  .meta({ id: "Rate" });
export const updating = z.boolean().describe("The latest changes are still being worked in");
export const paged = { total: z.int(), page: z.int(), pageSize: z.int() };
const word = z.string().nullable();
export const person = z.object({ id: z.uuid(), name: z.string() });

export function ratesIn(table: FigureTable): z.ZodRawShape {
  return Object.fromEntries(Object.keys(table.measures).map((measure) => [measure, rate]));
}

/** A reply's type is the one in replies.ts. */
export function replyOf<Body>(shape: z.ZodRawShape): z.ZodType<Body, Body> {
  return z.object(shape) as z.ZodType as z.ZodType<Body, Body>;
}

/** One shape for each game. */
export function ofEachGame(shapeOf: (counting: StatisticsDefinition) => z.ZodRawShape): z.ZodType {
  const shapes = countings.map((each) => z.object(shapeOf(each)).describe(each.words.game.en));
  return z.union(shapes);
}

export const statisticsReply = ofEachGame(({ tables, words }) => {
  const schemas = Object.entries(tables).map(([name, table]) => {
    const rates = ratesIn(table);
    const rows = table.key ? z.object({ key: z.string(), ...rates }).array() : z.object(rates);
    return [name, rows.describe(tableName(words, name).en)];
  });
  return { matches: z.int(), ...Object.fromEntries(schemas), updating: updating.optional() };
}) as z.ZodType<Reply.Statistics, Reply.Statistics>;

export const playerReply = replyOf<Reply.PlayerStatistics>({
  player: person,
  statistics: statisticsReply,
  trend: z.array(
    z.object({
      match: z.uuid(),
      number: z.int(),
      playedOn: word,
      won: z.boolean(),
      count: z.int(),
      of: z.int(),
      estimate,
    }),
  ),
});

export const playersReply = replyOf<Reply.PlayerList>({
  players: ofEachGame(({ tables }) => {
    return { ...person.shape, played: z.int(), ...ratesIn(tables.overall) };
  }).array(),
  ...paged,
  updating: updating.optional(),
});

const ownSeat = ofEachGame((counting) => {
  const fields = Object.entries(counting.ownSeat).map(([name, { schema }]) => [name, schema]);
  return { seat: z.int(), role: z.string(), won: z.boolean(), ...Object.fromEntries(fields) };
});

export const matchesReply = replyOf<Reply.CountedMatches>({
  matches: z.array(
    z.object({
      id: z.uuid(),
      title: word,
      playedOn: word,
      kind: countedKind,
      board: z.string(),
      winner: z.string(),
      count: z.int(),
      of: z.int(),
      seat: ownSeat.nullable(),
    }),
  ),
  ...paged,
  updating: updating.optional(),
});

export const boardsReply = replyOf<Reply.BoardList>({
  boards: z.array(z.object({ board: z.string(), matches: z.int() })),
});

export const gamesReply = replyOf<Reply.GameList>({
  games: z.array(z.object({ game: z.string(), matches: z.int(), withBots: z.int() })),
});

const named = z.object({ id: z.string(), name: z.string() });

export const seasonChoicesReply: z.ZodType<Reply.SeasonChoices, Reply.SeasonChoices> = z.object({
  seasons: z.array(named.extend({ game: z.string(), teams: z.array(named) })),
});
