import { z } from "zod";
import { matchKinds } from "../engine/history/events.ts";
import { playedOnSchema } from "../engine/history/schema.ts";
import { refusal } from "../engine/refusal.ts";
import { refusedAs } from "../errors/schema-fault.ts";
import type { StatisticsDefinition } from "./definition.ts";
import { countings } from "./games.ts";
import type * as Reply from "./replies.ts";

const backwards = refusal(
  "dates-backwards",
  "The last date is before the first.",
  "结束日期早于开始日期。",
);
const noSuchSort = refusal(
  "no-such-sort",
  "This game has no such figure to sort by.",
  "这个游戏没有这项统计，无法按它排序。",
);

const whole = (least: number, most: number): z.ZodCoercedNumber =>
  z.coerce.number().int().min(least).max(most);

export const countedKind = z.enum(matchKinds).exclude(["void"]);
export const kindFilter = z.enum([...countedKind.options, "bots"]);

const game = z
  .enum(countings.map((counting) => counting.game))
  .optional()
  .describe(`The game to count: ${countings[0].game}, if left out`);
const key = z.string().max(200).optional().describe("The key of a player's link");

const id = z.uuid().toLowerCase().optional();

/** The list of matches has them too. */
export const leagueFilters = {
  season: id.describe("A season's id. Its drafts are included."),
  team: id.describe("A team's id. It stands for the teams of that name in every season."),
  opponent: id.describe("A team's or a player's id: only seats that were on another side"),
};

const matchFields = {
  game,
  ...leagueFilters,
  from: playedOnSchema.optional().describe("The first day. Matches with no date are left out."),
  to: playedOnSchema.optional().describe("The last day"),
  board: z.string().max(2_000).optional().describe("A key from /statistics/boards"),
  kind: kindFilter.optional().describe("If left out, official and friendly matches without bots"),
};
export const player = id.describe("A player's id");
export const search = z.string().max(200).default("").describe("Part of a name or an alias");
export const paging = { page: whole(1, 1_000_000).default(1), pageSize: whole(1, 100).default(20) };

/** Strict, since a misspelt filter would give believable figures of the wrong matches. */
export function queryOf<Query>(fields: z.ZodRawShape): z.ZodType<Query> {
  const schema = z.strictObject({ ...matchFields, ...fields, key }).refine(
    (query) => {
      const { from, to } = query as Reply.Filter;
      return !from || !to || from <= to;
    },
    { ...refusedAs(backwards), path: ["to"] },
  );
  return schema as z.ZodType as z.ZodType<Query>;
}

function sortsOf({ tables }: StatisticsDefinition): string[] {
  return ["name", "played", ...Object.keys(tables.overall.measures)];
}

/** An unknown game is a fault of its own. */
function isSortable({ game = countings[0].game, sort }: Reply.PlayersQuery): boolean {
  return countings.every((counting) => counting.game !== game || sortsOf(counting).includes(sort));
}

export const gamesQuery = z.strictObject({ player, key });
export const boardsQuery = z.strictObject({ game, key });
export const filterQuery = queryOf<Reply.Filter>({ player });
export const playerQuery = queryOf<Omit<Reply.Filter, "player">>({});
export const playersQuery = queryOf<Reply.PlayersQuery>({
  search,
  least: whole(0, 1_000_000).default(0).describe("Leaves out those with fewer matches"),
  sort: z.enum([...new Set(countings.flatMap(sortsOf))]).default("played"),
  order: z.enum(["rising", "falling"]).optional(),
  ...paging,
}).refine(isSortable, { ...refusedAs(noSuchSort), path: ["sort"] });
export const figureQuery = queryOf<Reply.FigureQuery>({
  figure: z.string().max(2_100).describe("The `figure` of a rate, such as potions.onWolf:poison"),
  only: z.enum(["hits", "misses"]).optional(),
  player,
  ...paging,
});
