import { z } from "zod";
import { matchKinds } from "../games/record/events.ts";
import { playedOnSchema } from "../games/record/schema.ts";
import { refusal } from "../games/refusal.ts";
import { measureNames, type TableName, tableNames } from "../games/werewolf/words/figures.ts";
import { refusedAs } from "../schema-fault.ts";
import type * as Reply from "./replies.ts";
import { tables } from "./werewolf/tables.ts";

const backwards = refusal(
  "dates-backwards",
  "The last date is before the first.",
  "结束日期早于开始日期。",
);

const whole = (least: number, most: number): z.ZodCoercedNumber =>
  z.coerce.number().int().min(least).max(most);

const countedKind = z.enum(matchKinds).exclude(["void"]);
export const kindFilter = z.enum([...countedKind.options, "bots"]);

const matchFields = {
  from: playedOnSchema.optional().describe("The first day. Matches with no date are left out."),
  to: playedOnSchema.optional().describe("The last day"),
  board: z.string().max(2_000).optional().describe("A key from /statistics/boards"),
  kind: kindFilter.optional().describe("If left out, official and friendly matches without bots"),
};
const player = z.uuid().toLowerCase().optional().describe("A player's id");
const paging = { page: whole(1, 1_000_000).default(1), pageSize: whole(1, 100).default(20) };

/** Strict, since a misspelt filter would give believable figures of the wrong matches. */
function queryOf<Query>(fields: z.ZodRawShape): z.ZodType<Query> {
  const key = z.string().optional().describe("The key of a player's link");
  const schema = z.strictObject({ ...matchFields, ...fields, key }).refine(
    (query) => {
      const { from, to } = query as Reply.Filter;
      return !from || !to || from <= to;
    },
    { ...refusedAs(backwards), path: ["to"] },
  );
  return schema as z.ZodType as z.ZodType<Query>;
}

export const filterQuery = queryOf<Reply.Filter>({ player });
export const playerQuery = queryOf<Omit<Reply.Filter, "player">>({});
export const playersQuery = queryOf<Reply.PlayersQuery>({
  search: z.string().max(200).default("").describe("Part of a name"),
  least: whole(0, 1_000_000).default(0).describe("Leaves out those with fewer matches"),
  sort: z.enum(["name", "played", ...Object.keys(measureNames.overall)]).default("played"),
  order: z.enum(["rising", "falling"]).optional(),
  ...paging,
});
export const figureQuery = queryOf<Reply.FigureQuery>({
  figure: z.string().max(2_100).describe("The `figure` of a rate, such as potions.onWolf:poison"),
  only: z.enum(["hits", "misses"]).optional(),
  player,
  ...paging,
});

const estimate = z
  .object({ rate: z.number(), low: z.number(), high: z.number() })
  .nullable()
  .describe("From 0 to 1, with a 95% Wilson interval whose trials are matches");
const rate = z
  .object({ figure: z.string(), count: z.int(), of: z.int(), matches: z.int(), estimate })
  .meta({ id: "Rate" });
const paged = { total: z.int(), page: z.int(), pageSize: z.int() };
const word = z.string().nullable();
const person = z.object({ id: z.uuid(), name: z.string() });

function ratesIn(table: TableName): z.ZodRawShape {
  return Object.fromEntries(Object.keys(measureNames[table]).map((measure) => [measure, rate]));
}

/** A reply's type is the one in replies.ts. */
function replyOf<Body>(shape: z.ZodRawShape): z.ZodType<Body, Body> {
  return z.object(shape) as z.ZodType as z.ZodType<Body, Body>;
}

const tableSchemas = (Object.keys(tables) as TableName[]).map((table) => {
  const rates = ratesIn(table);
  const rows = tables[table].key
    ? z.object({ key: z.string(), ...rates }).array()
    : z.object(rates);
  return [table, rows.describe(tableNames[table].en)];
});

export const statisticsReply = replyOf<Reply.Statistics>({
  matches: z.int(),
  ...Object.fromEntries(tableSchemas),
});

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
  players: z.array(person.extend({ played: z.int(), ...ratesIn("overall") })),
  ...paged,
});

const ownSeat = z.object({
  seat: z.int(),
  role: z.string(),
  group: z.string(),
  won: z.boolean(),
  elected: z.boolean(),
  out: z.object({ round: z.int(), cause: z.string() }).nullable(),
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
});

export const boardsReply = replyOf<Reply.BoardList>({
  boards: z.array(z.object({ board: z.string(), matches: z.int() })),
});
